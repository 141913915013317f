PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run test test-all lint docs bench wheel-check

run: .venv/installed
	$(BIN)/simulate --games 1e6

test: CHOSEN = -m "not slow"
test test-all: .venv/installed-dev
	$(BIN)/simulate --games 1 > /dev/null # compiles once, for both test processes
	$(BIN)/python -m pytest -q -n 2 --dist loadfile $(CHOSEN)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/installed
	$(BIN)/python docs/generate.py
	$(BIN)/python docs/stub.py

bench: .venv/installed
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/waits.py
	$(BIN)/python benchmarks/scaling.py

wheel-check:
	$(PYTHON) .ci/check_wheel.py

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install -q -e ".[dev]"
	touch $@
