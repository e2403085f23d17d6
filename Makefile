PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
LOWEST := $(VENV)/lowest
# The public data sets, for `results`.
DATA ?= ../shared/data
# Writes a GGUF file from a model of the hub, for `setup-llama`.
TO_GGUF ?= ../shared/tools/smollm_gguf.py
LLAMA ?= $(VENV)/llama
ACTIONLINT ?= $(VENV)/actionlint
SMALL_MODEL := HuggingFaceTB/SmolLM2-135M-Instruct
LOCAL_MODEL ?= hf:$(SMALL_MODEL)

.PHONY: eval eval-local test test-lowest lint setup setup-models setup-llama setup-actionlint results

eval: setup
	$(BIN)/pytest -q --heartflow-dataset=intelligence-cases --heartflow-dataset=session-cases \
		--heartflow-dataset=bridge-cases --heartflow-dataset=generated --heartflow-dataset=self-made

eval-local: setup-models
	$(BIN)/pytest -q --heartflow-dataset=self-made --heartflow-limit=3 --heartflow-seed=1 \
		--heartflow-model=$(LOCAL_MODEL) --heartflow-max-tokens=32

test: setup
	PATH="$$PATH:$(abspath $(LLAMA))/bin:$(abspath $(ACTIONLINT))/bin" $(BIN)/pytest -n auto --dist=worksteal

# The built package, with the oldest version of each dependency that pyproject.toml allows.
test-lowest: setup
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip install -q --python $(LOWEST) --resolution lowest-direct --extra mcp -r pyproject.toml
	$(BIN)/uv pip install -q --python $(LOWEST) --no-deps .
	$(LOWEST)/bin/pytest -q -p no:cacheprovider --confcutdir=.ci .ci/smoke.py

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

results: setup
	$(BIN)/python -m reports.remake $(DATA)

setup: $(VENV)/.dev
setup-models: $(VENV)/.models
setup-llama: $(LLAMA)/model.gguf
setup-actionlint: $(ACTIONLINT)/bin/actionlint

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e '.[dev]'
	touch $@

$(VENV)/.models: $(VENV)/.dev
	$(BIN)/python -m pip install -q -e '.[local,semantic]'
	touch $@

$(ACTIONLINT)/bin/actionlint:
	micromamba create -q -y -p $(abspath $(ACTIONLINT)) -c conda-forge actionlint

$(LLAMA)/bin/llama-server:
	micromamba create -q -y -p $(abspath $(LLAMA)) -c conda-forge 'llama.cpp=*=cpu*'

$(LLAMA)/model.gguf: | $(LLAMA)/bin/llama-server $(VENV)/.dev
	$(BIN)/uv run -q --script $(TO_GGUF) $(SMALL_MODEL) $@.part
	mv $@.part $@
