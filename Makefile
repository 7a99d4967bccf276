PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# An isolated build would fetch a build backend that is not in the locks.
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check \
	--use-pep517 --no-build-isolation
PYTEST := $(BIN)/pytest --numprocesses=auto
COMPILE := uv pip compile --quiet --universal --generate-hashes --python-version 3.11 --no-header

.PHONY: run test test-slow lint bench spec types translations lock install install-dev

## Serve on http://127.0.0.1:8000. Pass flags like this: make run ARGS="--port 9000"
run: install
	$(BIN)/hornref serve $(ARGS)

## The quick tests, of every area.
test: install-dev
	$(PYTEST) -m "not slow" $(ARGS)

## The long end-to-end tests: browsers, nginx, the image, whole tournaments and generated clients.
test-slow: install-dev
	$(PYTEST) -m slow $(ARGS)

lint: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

## Speed beside its baselines. With ARGS, the service's alone. Also: bench-bots, -table and more.
bench: bench-service $(if $(ARGS),,bench-env bench-runner)
bench-%: install-dev
	$(BIN)/python -m benchmarks.$* $(ARGS)

## Write openapi.yaml anew from the schemas.
spec: install
	$(BIN)/python -m hornref.api.openapi > openapi.yaml.new && mv openapi.yaml.new openapi.yaml

## Write hornref.types anew from the schemas.
types: TYPES := service/hornref/types.py
types: install-dev
	$(BIN)/python -m hornref.api.openapi.python_types > $(TYPES).raw
	$(BIN)/ruff format --stdin-filename $(TYPES) < $(TYPES).raw > $(TYPES).new
	rm $(TYPES).raw && mv $(TYPES).new $(TYPES)

## Bring the catalogues up to date with the source. To start another: make translations ARGS=nl
translations: install
	$(BIN)/python -m hornref.words.update $(ARGS)

## Lock the dependencies anew. Needs uv.
lock:
	$(COMPILE) pyproject.toml --extra env --group dev --group build -o requirements/dev.txt
	$(COMPILE) pyproject.toml --no-annotate -c requirements/dev.txt -o requirements/runtime.txt
	$(COMPILE) --group build --no-annotate -c requirements/dev.txt -o requirements/build.txt

install: $(VENV)/.runtime
install-dev: $(VENV)/.dev

# The last holds the version.
$(VENV)/.runtime: requirements/runtime.txt requirements/build.txt pyproject.toml \
		service/hornref/__init__.py
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else \
		"hornref needs Python 3.11 or later. Name one like this: make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --require-hashes -r requirements/build.txt
	$(INSTALL) --require-hashes -r requirements/runtime.txt
	$(INSTALL) --no-deps --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.runtime requirements/dev.txt
	$(INSTALL) --require-hashes -r requirements/dev.txt
	touch $@
