# The checks that are too slow for each change.
name: nightly

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  fuzz:
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [none, address]
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      FUZZ_SANITIZER: ${{ matrix.sanitizer }}
      FUZZ_SECONDS: 600
      FUZZ_SEED: ${{ github.run_number }}
      FUZZ_KEEP: ${{ github.workspace }}/kept-corpus
    steps:
      - uses: actions/checkout@v7
      - run: cargo install cargo-fuzz --locked
      # A cache cannot be changed, so each run restores the newest and saves one of its own.
      - uses: actions/cache/restore@v5
        id: corpus
        with:
          path: kept-corpus
          key: corpus-${{ matrix.sanitizer }}-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: corpus-${{ matrix.sanitizer }}-
      - run: .ci/fuzz
      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: kept-corpus
          key: ${{ steps.corpus.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v7
        if: failure()
        with:
          name: failing-inputs-${{ matrix.sanitizer }}
          path: fuzz/artifacts

  planted-faults:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - run: cargo install cargo-fuzz --locked
      - run: .ci/planted-faults

  planted-faults-in-proofs:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/planted-faults spec
