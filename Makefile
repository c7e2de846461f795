PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test stress lint bench wheel picture

play: .venv/.play
	@$(BIN)/fewest

test: .venv/.test
	$(BIN)/pytest -q -n auto --dist worksteal

# Every problem's right and faulty solutions, of which `test` runs a few.
stress: .venv/.test
	FEWEST_ALL_PROBLEMS=1 $(BIN)/pytest -q tests/stress

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.play
	$(BIN)/python -m benchmarks

# Builds the wheel and runs it away from the checkout.
wheel: .venv/.play
	PYTHON=$(BIN)/python sh .ci/check-wheel

picture: .venv/.play
	$(BIN)/python docs/picture.py docs/picture.svg
	$(BIN)/fewest draw traps/08 --route -o docs/route.svg

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "fewest needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[$*]'
	@touch $@ .venv/.play
