# Another base needs glibc 2.28, Python 3.11 to 3.14 and its venv module.
ARG BASE=docker.io/library/python:3.13-slim

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /src

# pip and the build backends stay in /opt/build, which the image does not get. http-ece has no
# wheel, and an isolated build of it would fetch a backend that is not in the locks.
COPY requirements/build.txt requirements/runtime.txt requirements/
RUN python3 -m venv /opt/build \
 && /opt/build/bin/pip install --require-hashes --only-binary :all: -r requirements/build.txt \
 && /opt/build/bin/pip wheel --require-hashes --only-binary :all: --no-binary http-ece \
      --use-pep517 --no-build-isolation --wheel-dir wheels -r requirements/runtime.txt

COPY pyproject.toml README.md ./
COPY service service
RUN /opt/build/bin/hatchling build --target wheel --directory wheels \
 && python3 -m venv --without-pip /opt/hornref \
 && /opt/build/bin/pip --python /opt/hornref install --no-index wheels/*.whl

FROM ${BASE}
COPY --from=build /opt/hornref /opt/hornref
# A new volume takes its owner from this folder. The table keeps its database there.
RUN install -d -o 10001 -g 10001 /data
ENV PATH=/opt/hornref/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    HORNREF_HOST=0.0.0.0
# A number, because Kubernetes cannot tell whether a name stands for root.
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s CMD ["python3", "-c", \
  "import http.client, os, sys; \
port = os.environ.get('HORNREF_PORT') or os.environ.get('PORT') or 8000; \
c = http.client.HTTPConnection('127.0.0.1', int(port), timeout=4); \
c.request('GET', os.environ.get('SCRIPT_NAME', '') + '/healthz'); \
sys.exit(c.getresponse().status != 200)"]
# Platforms such as Cloud Run set PORT and WEB_CONCURRENCY. Outside a container those may be meant
# for another app, so the command itself does not read them.
ENTRYPOINT ["/bin/sh", "-c", \
  "export HORNREF_PORT=\"${HORNREF_PORT:-$PORT}\" HORNREF_WORKERS=\"${HORNREF_WORKERS:-$WEB_CONCURRENCY}\"; \
if [ \"$1\" = table ] && [ -n \"$PORT\" ]; then shift; set -- table --port \"$HORNREF_PORT\" \"$@\"; fi; \
exec hornref \"$@\"", "hornref"]
CMD ["serve"]
