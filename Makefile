PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# Containers often set this, and the tests start many processes that would each compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test slow browsers lint format compiled wheel packaged versions benchmark

# For example: make run ARGS="--lan --port 8080"
run: .venv/run-ready
	@$(BIN)/cardnight serve $(ARGS)

test: .venv/test-ready
	$(BIN)/pytest --numprocesses auto --dist worksteal $(or $(ARGS),-m "not slow")

slow: .venv/test-ready
	$(BIN)/pytest --numprocesses auto --dist worksteal -m slow

# WebKit, Firefox, and Chromium with real scrollbars.
browsers: .venv/test-ready .venv/browsers-ready
	$(BIN)/pytest --numprocesses 3 --dist loadgroup tests/other_browsers $(ARGS)

lint: .venv/lint-ready node_modules/.ready
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent check

format: .venv/lint-ready node_modules/.ready
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	npm run --silent format

# The tests and benchmarks use this copy when PYTHONPATH is build/compiled/src.
compiled: .venv/lint-ready
	$(BIN)/python scripts/compile.py $(GAMES)

# It is left in dist/, for computers with the same system and Python.
wheel: .venv/lint-ready
	CARDNIGHT_COMPILE=yes $(BIN)/python -m build

versions: .venv/lint-ready
	$(BIN)/python scripts/check_versions.py

# It builds a wheel, unless WHEEL names one that `make wheel` has made.
packaged: .venv/test-ready .venv/lint-ready
	$(BIN)/python scripts/check_packaged.py $(WHEEL)

# For example: make benchmark NAME=strength
benchmark: .venv/bench-ready compiled
	PYTHONPATH=build/compiled/src $(BIN)/python -m benchmarks.$(NAME) $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Card Night needs Python 3.11 or later; name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/run-ready: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Card Night into .venv ..."
	@$(INSTALL) --editable .
	@touch $@

.venv/%-ready: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing the $* tools into .venv ..."
	@$(INSTALL) --editable '.[$*,dask,plot,postgres,rl]'
	@touch $@

node_modules/.ready: package.json
	npm install --silent --no-audit --no-fund
	@touch $@
