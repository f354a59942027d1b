PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test lint eval baseline bench test-model places pins

.DEFAULT_GOAL := $(BIN)/.installed

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(BIN)/.runnable: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) .
	touch $@

$(BIN)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[dev]'
	touch $@ $(BIN)/.runnable

demo: $(BIN)/.runnable
	@$(BIN)/askfin demo

test: $(BIN)/.installed
	OPENBLAS_NUM_THREADS=1 scripts/with-postgres $(BIN)/pytest --numprocesses auto --dist loadfile --quiet

lint: $(BIN)/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check --quiet
	$(BIN)/mypy
	$(BIN)/lint-imports

eval: $(BIN)/.installed
	$(BIN)/askfin eval

baseline: $(BIN)/.installed
	$(BIN)/askfin eval --accept

bench: $(BIN)/.installed
	$(BIN)/python -m benchmarks

# Against a real llama-server, which this sets up. Slow, so not part of `test`.
test-model: $(BIN)/.installed
	$(BIN)/python -m tests.support.llama_server .cache/llama $(BIN)/pytest tests/llm/test_real_model.py

places: | $(BIN)/pip
	$(INSTALL) '.[places]'
	$(BIN)/python scripts/build_places.py

pins:
	uv pip compile pyproject.toml --all-extras --universal --python-version 3.11 --no-annotate --no-header \
		--quiet --output-file constraints.txt
