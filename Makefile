PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: run serve test test-all lint docs examples bench wheel-check

run: .venv/installed
	$(BIN)/simulate --games 1e6

serve: .venv/installed-page
	$(BIN)/pitstop serve

# Or numpy starts a spinning thread for each core, in every process.
test test-all: export OPENBLAS_NUM_THREADS = 1
test: CHOSEN = -m "not slow"
test test-all: .venv/installed-dev
	$(BIN)/python -m pytest -q -rfEs -n 2 --dist worksteal $(CHOSEN)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

docs: .venv/installed
	$(BIN)/python docs/generate.py
	$(BIN)/python docs/stub.py

examples: .venv/installed
	$(BIN)/python docs/examples.py

bench: .venv/installed
	$(BIN)/python benchmarks/speed.py
	$(BIN)/python benchmarks/waits.py usual
	$(BIN)/python benchmarks/scaling.py

wheel-check:
	$(PYTHON) .ci/check_wheel.py

# An upgrade of Python can leave .venv with the old interpreter, or with none. Then it is made afresh.
NEW_ENOUGH := sys.version_info >= (3, 11)
TOO_OLD := Pitstop needs Python 3.11 or later, and $(PYTHON) is %d.%d. Install a newer one, or name it: make run PYTHON=python3.12
ifneq ($(shell $(BIN)/python -c "import pip, sys; print($(NEW_ENOUGH))" 2> /dev/null),True)
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.exit(None if $(NEW_ENOUGH) else '$(TOO_OLD)' % sys.version_info[:2])"
	$(PYTHON) -m venv --clear .venv

.venv/installed: .venv/pyvenv.cfg pyproject.toml
	$(BIN)/python -m pip install -q -e .
	touch $@

.venv/installed-page: .venv/installed
	$(BIN)/python -m pip install -q -e ".[page]"
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/python -m pip install -q -e ".[dev]"
	touch $@
