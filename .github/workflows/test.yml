name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: pyproject.toml
      - run: python run.py test
      - run: python run.py test -m browser
      # Its tests skip where it is missing, and here they must have run.
      - name: Check that open-spiel was installed
        shell: bash
        run: .venv-test/${{ runner.os == 'Windows' && 'Scripts' || 'bin' }}/python -c "import pyspiel"
