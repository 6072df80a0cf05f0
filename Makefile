PYTHON ?= python3

# Two environments, so that playing installs nothing that only the tests need.
RUN := .venv
DEV := .venv-dev

# A few tests use axe-core from npm, and skip where there is no npm.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: run test lint bundle

run: $(RUN)/.installed
	$(RUN)/bin/room587 serve $(ARGS)

# In the folders' order, a folder's tests share its fixtures, and the long browser tests come early.
test: $(DEV)/.installed $(NODE_TOOLS)
	$(DEV)/bin/pytest --numprocesses=2 --dist=loadfile --no-loadscope-reorder $(ARGS)

lint: $(DEV)/.installed node_modules/.installed
	$(DEV)/bin/ruff check
	$(DEV)/bin/ruff format --check
	$(DEV)/bin/mypy
	npx biome check --error-on-warnings
	npx tsc
	node tools/bundle.js --check
	node tools/compatibility/check.js app/static

bundle: node_modules/.installed
	node tools/bundle.js

$(RUN)/.installed: pyproject.toml
	$(PYTHON) -m venv $(RUN)
	$(RUN)/bin/pip install --quiet --editable .
	touch $@

$(DEV)/.installed: pyproject.toml requirements-dev.txt
	$(PYTHON) -m venv $(DEV)
	$(DEV)/bin/pip install --quiet --editable '.[heic,postgres]' -r requirements-dev.txt
	touch $@

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@
