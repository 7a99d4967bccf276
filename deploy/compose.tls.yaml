# Opens the table and the referee to the world over TLS. See docs/deploy.md.
#
#   docker compose -p hornref -f deploy/compose.yaml -f deploy/compose.tls.yaml up --build --detach --wait

x-keyed: &keyed
  environment:
    HORNREF_API_KEY: "${HORNREF_API_KEY:?a public referee needs a key}"

services:
  nginx:
    command: [/etc/hornref/nginx/nginx-tls.conf]
    volumes: ["./tls:/etc/hornref/tls:ro", "./acme:/etc/hornref/acme:ro"]
    # IPv4 alone. Docker would show nginx all IPv6 visitors as one address, under one limit.
    ports:
      - "0.0.0.0:80:8081" # certbot's challenges; the rest leads to https
      - "0.0.0.0:443:8444" # the table
      - "0.0.0.0:8443:8443" # the referee
  referee-1: *keyed
  referee-2: *keyed
  table: *keyed
