PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: run test check soak bench solution screenshots

run: .venv/run-installed
	@$(BIN)/zhajinhua

test: .venv/dev-installed
	$(BIN)/pytest --numprocesses auto --maxprocesses 4

check: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: .venv/dev-installed
	$(BIN)/python -m tests.simulation.soak

bench: .venv/dev-installed
	$(BIN)/python -m tests.benchmarks.pace
	$(BIN)/python -m tests.benchmarks.quiet
	$(BIN)/python -m tests.benchmarks.tables
	$(BIN)/python -m tests.benchmarks.speed
	$(BIN)/python -m tests.benchmarks.club

solution: .venv/dev-installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.solver
	OPENBLAS_NUM_THREADS=1 $(BIN)/python -m tools.crowd

screenshots: .venv/dev-installed
	$(BIN)/python -m tools.screenshot

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/run-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	@touch $@

.venv/dev-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev,postgres]'
	@touch $@ .venv/run-installed
