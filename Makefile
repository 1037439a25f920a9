PYTHON ?= python3
BIN := .venv/bin
export PYTHON

.PHONY: run test lint libraries

run: .venv/has-app
	$(BIN)/cluedesk

test: .venv/has-dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

libraries:
	@sh packaging/system-libraries.sh

$(BIN)/pip: | libraries
	$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml | $(BIN)/pip libraries
	$(BIN)/pip install -q -e .
	@touch $@

# has-dev and has-bundle: the extras of those names.
.venv/has-%: pyproject.toml | $(BIN)/pip libraries
	$(BIN)/pip install -q -e ".[$*]"
	@touch $@
