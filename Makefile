# `make serve` and `make test` each install all that they need into .venv.
PYTHON ?= python3
export PATH := $(CURDIR)/.venv/bin:$(PATH)
# The tests start hundreds of Pythons, and each would compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE
BIN := .venv/bin
# pip copies the template into the environment, even for an editable install.
INSTALLED := pyproject.toml $(wildcard widgets/stonehenge_widgets/serving/template/*)
# Leaves out the tests of the browser, the server and the site, which are slow.
QUICK := --ignore tests/browser --ignore tests/serving --ignore tests/site

.PHONY: serve lab site test check lowest front-ends old-firefox lint tools bundles

serve: .venv/app-installed
	$(BIN)/stonehenge serve $(ARGS)

lab: .venv/app-installed
	$(BIN)/stonehenge lab $(ARGS)

site: .venv/app-installed
	$(BIN)/stonehenge site _site $(ARGS)

# Left in order, the slow browser tests start early, and the two workers finish together.
test: tools lint
	$(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder --durations 10
	$(BIN)/pytest -n 2 --dist loadfile --nbval --nbval-current-env notebooks \
		--nbval-sanitize-with tests/nbval.cfg

check: lint
	$(BIN)/pytest -n 2 $(QUICK)

lowest: tools
	$(BIN)/pip install uv
	$(BIN)/uv venv --clear --seed --python $(BIN)/python .venv/lowest
	$(BIN)/uv pip compile --quiet --upgrade --resolution lowest-direct --python .venv/lowest \
		--extra pettingzoo --extra openspiel --extra lite pyproject.toml -o .venv/lowest.txt
	$(BIN)/uv pip install --python .venv/lowest --constraints .venv/lowest.txt --editable ".[test]"
	.venv/lowest/bin/pytest -n 2 $(QUICK)
	$(BIN)/uv pip install --python .venv/lowest ipywidgets==8.1.0  # the oldest for a browser here
	.venv/lowest/bin/pytest -n 2 tests/browser/test_template.py tests/browser/test_input.py

# The oldest Firefox that we support, on a site built under the Node that publishes it.
old-firefox: .venv/tests-installed
	sh .ci/install-tools old_firefox
	PATH="$(CURDIR)/.venv/old/bin:$$PATH" $(BIN)/pytest tests/browser/old_firefox.py

# Colab's Python is 3.13: make front-ends PYTHON=python3.13
front-ends: tools
	$(PYTHON) -m venv --clear .venv/colab
	.venv/colab/bin/pip install --quiet --no-compile --no-deps -r tests/front_ends/colab.txt
	.venv/colab/bin/pip install --quiet --no-compile --editable .
	$(PYTHON) -m venv --clear .venv/others
	.venv/others/bin/pip install --quiet --no-compile --editable . marimo panel ipywidgets-bokeh \
		solara==1.58.2 solara-assets==1.58.2 "ipyvuetify<3" "ipyvue<3"
	$(BIN)/pytest tests/front_ends/playing.py

lint: .venv/tests-installed
	sh .ci/install-tools bundler
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.bundles --check

bundles: .venv/tests-installed
	sh .ci/install-tools bundler
	$(BIN)/python -m tools.bundles

tools: .venv/tests-installed
	sh .ci/install-tools browser other_browsers proxy

$(BIN)/pip:
	PYTHON="$(PYTHON)" sh .ci/install-tools venv

.venv/app-installed: $(INSTALLED) | $(BIN)/pip
	$(BIN)/python -m pip install --editable .
	touch $@

.venv/tests-installed: $(INSTALLED) | $(BIN)/pip
	$(BIN)/python -m pip install --no-compile --editable ".[test]"
	touch $@ .venv/app-installed
