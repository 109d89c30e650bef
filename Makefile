PYTHON ?= python3
# uv lives in its own environment, so that it may rebuild the project's freely.
UV := .venv/.uv/bin/uv
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 3 --dist loadgroup

.PHONY: run test test-all check bundle bundle-watch catalogues bench

run: .venv/.run
	$(BIN)/mastermind serve $(ARGS)

test: .venv/.dev
	@command -v chromium-headless-shell || command -v chromium || command -v chromium-browser \
		|| command -v google-chrome || $(BIN)/playwright install chromium \
		|| echo "No browser: its tests will be skipped."
	$(PYTEST) -m "not slow" $(ARGS)

test-all: test
	@# pytest answers 5 when ARGS leaves it no slow test.
	$(PYTEST) -m slow $(ARGS) || [ $$? = 5 ]

check: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run --settings tests.settings
	$(BIN)/python -m tools.catalogues check
	npm run --silent check

bundle: node_modules/.package-lock.json
	node tools/bundle.js

bundle-watch: node_modules/.package-lock.json
	node tools/bundle.js --watch

catalogues: .venv/.dev
	$(BIN)/python -m tools.catalogues update

bench: .venv/.dev
	$(BIN)/python -m benchmarks.live $(ARGS)

$(UV):
	$(PYTHON) -m venv .venv
	$(PYTHON) -m venv .venv/.uv
	.venv/.uv/bin/pip install --quiet uv

.venv/.run: pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --inexact --compile-bytecode --no-dev
	@touch $@

.venv/.dev: pyproject.toml uv.lock | $(UV)
	$(UV) sync --frozen --inexact --compile-bytecode
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	npm ci
