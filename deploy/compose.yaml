# nginx before two replicas of the referee and one table. See docs/deploy.md.
#
#   docker compose -p hornref -f deploy/compose.yaml up --build --detach --wait

x-confined: &confined
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 35s # gunicorn gives the requests in flight 30
  logging:
    driver: local # rotates, unlike the default

x-hornref: &hornref
  <<: *confined
  build:
    context: ..
  tmpfs: ["/tmp:size=16m,mode=1777"]
  mem_limit: 1g

x-referee: &referee
  <<: *hornref
  environment:
    HORNREF_WORKERS: "2"
    # Without a value, these come from the shell or from deploy/.env.
    HORNREF_API_KEY:
    HORNREF_CORS_ORIGINS:

services:
  nginx:
    <<: *confined
    image: docker.io/library/nginx:1.28-alpine
    user: "101:101"
    entrypoint: [nginx, -e, stderr, -c]
    command: [/etc/hornref/nginx/nginx.conf]
    volumes: ["./nginx:/etc/hornref/nginx:ro"]
    tmpfs: ["/tmp:size=512m,mode=1777"] # large bodies wait here, beside the table's files
    ulimits:
      nofile: 16384
    ports:
      - "${REFEREE_ADDRESS:-127.0.0.1}:8000:8000"
      - "${TABLE_ADDRESS:-127.0.0.1}:8080:8080"
    healthcheck:
      test: [CMD, wget, -q, -Y, "off", -O, /dev/null, "http://127.0.0.1:8000/healthz"]
      interval: 10s
    depends_on:
      referee-1: {condition: service_healthy}
      referee-2: {condition: service_healthy}
      table: {condition: service_started}

  # Two services, not one with two replicas, so that they can be replaced one after the other.
  referee-1:
    <<: *referee

  referee-2:
    <<: *referee

  table:
    <<: *hornref
    command:
      - table
      - --host=0.0.0.0
      - --port=8080
      - --db=/data/table.db
      - --referee=http://nginx:8000
      - --trusted-proxies=1
    environment:
      HORNREF_PORT: "8080" # where the image's health check looks
      HORNREF_API_KEY:
    volumes: ["table:/data"]

volumes:
  table:
