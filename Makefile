PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The public data sets, for `results`.
DATA ?= ../shared/data
LOCAL_MODEL ?= hf:HuggingFaceTB/SmolLM2-135M-Instruct

.PHONY: eval eval-local test lint setup setup-models results

eval: setup
	$(BIN)/pytest -q --heartflow-dataset=intelligence-cases --heartflow-dataset=session-cases \
		--heartflow-dataset=bridge-cases --heartflow-dataset=generated --heartflow-dataset=self-made

eval-local: setup-models
	$(BIN)/pytest -q --heartflow-dataset=self-made --heartflow-limit=3 --heartflow-seed=1 \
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
