# Needs only Python 3.11+ and make. uv is installed into .tools if it is not on the PATH.

PYTHON ?= python3
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
RUN := $(UV) run --locked
# Without cached bytecode, each of the many processes that tests start takes seconds longer.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve demo test test-slow lint openapi messages bench faults

serve: $(UV)  ## make serve ARGS="--lan --port 8080"
	$(RUN) --no-dev wordnight serve $(ARGS)

demo: $(UV)
	$(RUN) --no-dev wordnight demo $(ARGS)

test: $(UV)  ## On SQLite. Needs only Python
	$(RUN) pytest -n 2 -m "not slow" $(ARGS)

test-slow: $(UV)  ## Browsers and faults; then all again on PostgreSQL, with Redis and a worker
	$(RUN) pytest -n 2 -m slow $(ARGS)
	WORDNIGHT_TEST_STACK=postgres $(RUN) pytest -n 2 $(ARGS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports
	npm ci --no-audit --no-fund
	npm run lint
	$(RUN) python tools/update_catalogues.py --check

openapi: $(UV)
	$(RUN) wordnight spectacular --validate --fail-on-warn --file openapi.yaml

messages: $(UV)  ## Update and compile the translations. make messages ARGS=it adds Italian
	npm ci --no-audit --no-fund
	$(RUN) python tools/update_catalogues.py $(ARGS)

bench: $(UV)  ## make bench ARGS=--help
	$(RUN) --group bench python -m benchmarks $(ARGS)

faults: $(UV)  ## The long run of the fault tests
	WORDNIGHT_TEST_FAULT_ROUNDS=8 $(RUN) pytest tests/faults
	WORDNIGHT_TEST_FAULT_ROUNDS=8 WORDNIGHT_TEST_STACK=postgres $(RUN) pytest tests/faults

.tools/bin/uv:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
