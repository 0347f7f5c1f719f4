# The checks of each change. On a tag, the release workflow calls this one and waits for it.
name: test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:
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

  sources:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
          # Here g++ is Clang with libc++, and these tests expect what GCC accepts and prints.
          - os: macos-latest
            skipped: --skip=sources::cpp --skip=sources::the_sanitizers
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - name: Build and test source files in each language
        shell: bash
        run: |
          source .ci/common.sh
          test_by_name --locked --test stress -- --ignored ${{ matrix.skipped }} sources::

  proofs:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/spec

  lint:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      # Each release of Clippy has new lints.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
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
    timeout-minutes: 45
    env:
      # The Rust that .ci/web and the release workflow build with.
      RUSTUP_TOOLCHAIN: 1.94.0
    defaults:
      run:
        working-directory: web
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: cargo build --locked
        working-directory: .
      - run: npm ci
      - run: npm run build
      - run: npm run lint
      - name: Allow the user namespaces that Chromium's sandbox needs
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test

  fuzz:
    strategy:
      fail-fast: false
      matrix:
        include:
          - sanitizer: none
            runs: 200000
          - sanitizer: address
            runs: 20000
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: cargo install cargo-fuzz --locked
      - run: .ci/fuzz ${{ matrix.runs }}
        env:
          FUZZ_SANITIZER: ${{ matrix.sanitizer }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failing-inputs-${{ matrix.sanitizer }}
          path: fuzz/artifacts
