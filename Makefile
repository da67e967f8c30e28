PYTHON ?= python3
ifeq ($(CORE),compiled)
VENV ?= .venv-compiled
endif
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
HAS_TOKEN := import sys, bot.settings; sys.exit(not bot.settings.wants_telegram())

.PHONY: run test test-compiled check bench pictures locales migration constraints

run: $(VENV)/.run$(if $(filter compiled,$(CORE)),-compiled)
	@if $(BIN)/python -c '$(HAS_TOKEN)'; then exec $(BIN)/kabal run; else exec $(BIN)/kabal try $(ARGS); fi

test: $(VENV)/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 4 --dist worksteal $(ARGS)

test-compiled: export PYTHONPATH := $(CURDIR)/dist/compiled
test-compiled: $(VENV)/.dev
	rm -rf dist/compiled
	KABAL_CORE=compiled $(INSTALL) --no-deps --target dist/compiled .
	$(BIN)/kabal --version | grep compiled
	$(BIN)/pytest -n 2 -o pythonpath="dist/compiled ." tests/solver $(ARGS)

check: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.dev
	$(BIN)/python -m benchmarks $(ARGS)

pictures: $(VENV)/.dev
	$(BIN)/python -m docs.make_pictures

locales: $(VENV)/.dev
	$(BIN)/python -m tools.locales $(ARGS)

migration: $(VENV)/.dev
	$(BIN)/python migrations/draft.py "$(NAME)"
	$(BIN)/ruff format migrations

constraints:
	$(PYTHON) -m venv --clear $(VENV)
	KABAL_CORE=pure $(BIN)/python -m pip install --quiet -e '.[dev]'
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Kabal needs Python 3.11 or later: make PYTHON=python3.11 ...")'
	@$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/.run: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Kabal into $(VENV) ..."
	@KABAL_CORE=pure $(INSTALL) -e .
	@touch $@

# A copy, not a link to the sources, so it is installed again whenever one of them changes.
SOURCES := $(if $(CORE),$(shell find bot render migrations -type f ! -name '*.pyc'))
$(VENV)/.run-compiled: pyproject.toml constraints.txt hatch_build.py $(SOURCES) | $(BIN)/python
	@echo "Compiling Kabal into $(VENV), which takes about a minute ..."
	@KABAL_CORE=compiled $(INSTALL) .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing Kabal and its test tools into $(VENV) ..."
	@KABAL_CORE=pure $(INSTALL) -e '.[dev]'
	@touch $@ $(VENV)/.run
