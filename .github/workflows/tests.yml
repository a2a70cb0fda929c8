name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-latest
            command: python3 run.py test
          - system: macos-latest
            command: python3 run.py test
          - system: windows-latest
            command: py run.py test
    env:
      # The py launcher would otherwise choose the runner's newest Python.
      PY_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: ${{ matrix.command }}
