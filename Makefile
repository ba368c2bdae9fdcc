# Each target first installs what it lacks (see .make/install), and is quick when nothing is missing.
export PATH := $(CURDIR)/.tools/bin:$(PATH)
# Without bytecode, each of the tests' hundreds of processes would compile the whole source.
unexport PYTHONDONTWRITEBYTECODE
BIN := .venv/bin
FLOORS_FLAGS := -n 2

.PHONY: run check test test-long floors lint lock

run:
	@sh .make/install packages redis opponents
	@exec $(BIN)/igroteka

check:
	@sh .make/install packages redis opponents
	@exec $(BIN)/igroteka check

# More processes than cores, as many tests mostly wait.
test:
	@sh .make/install packages redis browser opponents
	$(BIN)/pytest -n 4 -m "not long"

test-long:
	@sh .make/install packages redis browser caddy opponents
	$(BIN)/pytest -n 4 -m long

# Tests that lean on each library, run on the oldest Python and libraries that pyproject.toml allows.
# An empty PYTHONTZPATH hides the machine's time zones, which would stand in for those of tzdata.
floors:
	@sh .make/install floors redis
	PYTHONTZPATH= .tools/floors/bin/python -m workers.compiling
	PYTHONTZPATH= .tools/floors/bin/pytest $(FLOORS_FLAGS) tests/floors.py tests/test_docs.py \
		tests/bot/cli/test_settings.py tests/bot/cli/test_match.py tests/bot/screens tests/bot/health/test_status.py \
		tests/bot/test_locales.py tests/bot/test_session.py tests/engine/test_stats.py \
		tests/engine/tournaments/test_recurrence.py tests/simulation/test_golden.py tests/end_to_end/test_games.py

lint:
	@sh .make/install packages linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	node_modules/.bin/biome ci --error-on-warnings
	node_modules/.bin/tsc
	sh .make/vendored

# Keeps the versions that still fit. UV_FLAGS=--upgrade moves to the newest.
lock:
	@sh .make/install uv
	env uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--generate-hashes --no-header --no-annotate --quiet --output-file requirements.lock $(UV_FLAGS)
