# On a tag, this makes a GitHub release and publishes the playground. Run by hand on a branch, it
# builds and tests the same files, and publishes nothing.
name: release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # Zig changes its command line between versions, so it moves only together with maturin.
  MATURIN: maturin==1.17.1
  ZIG: ziglang==0.17.1

jobs:
  test:
    uses: ./.github/workflows/test.yml

  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      version: ${{ steps.read.outputs.version }}
    steps:
      - uses: actions/checkout@v7
      - name: Read the version, and hold a tag to it
        id: read
        run: |
          version=$(python3 -c 'import sys, tomllib; print(tomllib.load(sys.stdin.buffer)["package"]["version"])' <Cargo.toml)
          if [[ $GITHUB_REF_TYPE == tag && $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has version $version."
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"

  command:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        # Each runner is of its target's kind, so it can run what it builds.
        include:
          # Zig links against glibc 2.17, whichever one the runner has.
          - os: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            options: --zig --compatibility manylinux2014
          - os: ubuntu-24.04-arm
            target: aarch64-unknown-linux-gnu
            options: --zig --compatibility manylinux2014
          - os: macos-latest
            target: aarch64-apple-darwin
          - os: macos-26-intel
            target: x86_64-apple-darwin
          # With a static C runtime, users need no Visual C++ redistributable.
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            rustflags: -C target-feature=+crt-static
    name: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: chainfall-${{ needs.version.outputs.version }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "$MATURIN" "$ZIG; sys_platform == 'linux'"
      - name: Build the wheel
        run: maturin build --release --strip --target "$TARGET" --out dist ${{ matrix.options }}
        env:
          RUSTFLAGS: ${{ matrix.rustflags }}
      - name: Test the wheel
        run: .ci/wheel dist/*.whl
      - name: Pack the wheel's executable as an archive
        run: |
          python -m zipfile --extract dist/*.whl wheel
          mkdir "$FOLDER"
          install wheel/*.data/scripts/chainfall* "$FOLDER"
          cp LICENSE-APACHE LICENSE-MIT THIRD-PARTY-NOTICES README.md "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --create "dist/$FOLDER.zip" "$FOLDER"
          else
            tar czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - name: Test the archive
        run: |
          mkdir unpacked
          if [[ $RUNNER_OS == Windows ]]; then
            python -m zipfile --extract "dist/$FOLDER.zip" unpacked
          else
            tar xzf "dist/$FOLDER.tar.gz" -C unpacked
          fi
          "unpacked/$FOLDER/chainfall" check --cases 100
          "unpacked/$FOLDER/chainfall" stress puyo --cases 20 tests/stress/solutions/puyo.py
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  sdist:
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install "$MATURIN"
      - run: maturin sdist --out dist
      - name: Test a wheel that is built from the sdist
        run: |
          pip wheel --wheel-dir rebuilt dist/*.tar.gz
          .ci/wheel rebuilt/*.whl
      - uses: actions/upload-artifact@v7
        with:
          name: dist-source
          path: dist
          if-no-files-found: error

  playground:
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 15
    env:
      # The Rust with which the test workflow checks the playground.
      RUSTUP_TOOLCHAIN: 1.94.0
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: npm ci && npm run build
        working-directory: web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  # Only the last two jobs may write, and they run none of the project's code or its dependencies.
  release:
    if: github.ref_type == 'tag'
    needs: [test, command, sdist, playground]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum chainfall-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes chainfall-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deploy
