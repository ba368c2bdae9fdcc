# Each target first installs what it lacks (see .make/install), and is quick when nothing is missing.
export PATH := $(CURDIR)/.tools/bin:$(PATH)
BIN := .venv/bin

.PHONY: run check test lint lock

run:
	@sh .make/install packages redis opponents
	@exec $(BIN)/igroteka

check:
	@sh .make/install packages redis opponents
	@exec $(BIN)/igroteka check

# More processes than cores, as many tests mostly wait.
test:
	@sh .make/install packages redis browser opponents
	$(BIN)/pytest -n 4

lint:
	@sh .make/install packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

# Keeps the versions that still fit. UV_FLAGS=--upgrade moves to the newest.
lock:
	@sh .make/install uv
	env uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--generate-hashes --no-header --no-annotate --quiet --output-file requirements.lock $(UV_FLAGS)
