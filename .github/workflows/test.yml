name: test

on:
  push:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - run: .ci/lint
      - run: .ci/compat

  wheel:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip wheel --wheel-dir dist .
      - run: .ci/wheel dist/*.whl

  playground:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup target add wasm32-unknown-unknown
      - run: npm ci
      - run: npm run build
      - run: npm run lint

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: cargo install cargo-fuzz --locked
      - name: Fuzz briefly, with a fixed seed
        if: github.event_name == 'push' || github.event_name == 'pull_request'
        run: .ci/fuzz
      - name: Fuzz each target for ten minutes, with a new seed
        if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: .ci/fuzz
        env:
          FUZZ_SECONDS: 600
          FUZZ_SEED: ${{ github.run_number }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failing-inputs
          path: fuzz/artifacts

  planted-faults:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - run: cargo install cargo-fuzz --locked
      - run: .ci/planted-faults
