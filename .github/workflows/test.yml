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
      - uses: actions/checkout@v4
      - run: cargo test --locked

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: .ci/lint
      - run: .ci/compat

  fuzz:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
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
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failing-inputs
          path: fuzz/artifacts

  planted-faults:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: cargo install cargo-fuzz --locked
      - run: .ci/planted-faults
