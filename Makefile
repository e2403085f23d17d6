PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The public data sets, for `results` and `benchmarks`. docs/results.md says what it holds.
DATA ?= ../shared/data
LOCAL_MODEL ?= hf:HuggingFaceTB/SmolLM2-135M-Instruct

.PHONY: eval eval-local test lint setup setup-models results

eval: setup
	$(BIN)/pytest -q --heartflow-dataset=self-made --heartflow-dataset=generated \
		--heartflow-dataset=intelligence-cases --heartflow-dataset=session-cases \
		--heartflow-dataset=bridge-cases

eval-local: setup-models
	$(BIN)/pytest -q --heartflow-dataset=self-made --heartflow-limit=3 \
		--heartflow-model=$(LOCAL_MODEL) --heartflow-max-tokens=32

test: setup
	$(BIN)/pytest -n auto --dist=worksteal

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

results: setup
	$(BIN)/python -m reports.remake $(DATA)

setup: $(VENV)/.dev
setup-models: $(VENV)/.models

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[dev]'
	touch $@

$(VENV)/.models: $(VENV)/.dev
	$(BIN)/python -m pip install -q -e '.[local,semantic]'
	touch $@
