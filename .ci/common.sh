# shellcheck shell=bash
# What the parts of .ci/run share. Sourcing it moves to the top of the repository.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CHAINFALL_TOOLS=${CHAINFALL_TOOLS:-$HOME/.cache/chainfall-tools}
part=$(basename "$0")
# The systems that a release has a wheel for.
# shellcheck disable=SC2034
released_targets=({x86_64,aarch64}-{unknown-linux-gnu,apple-darwin} x86_64-pc-windows-msvc)

step() {
    echo "== $part, ${SECONDS}s: $*"
    "$@"
}

fail() {
    echo "$part: $*" >&2
    exit 1
}

# Builds the command, and names it in CHAINFALL. Building it for a test reuses the work of
# .ci/test; `cargo build` would compile the crate again with other features.
build_command() {
    step cargo test --locked --no-run --test released
    CHAINFALL=$(realpath -e "${CARGO_TARGET_DIR:-target}/debug/chainfall")
    export CHAINFALL
}

# Runs `cargo test`, but fails if a name filter matches no test, which cargo lets pass.
# Write `--skip=NAME` as one word.
#
# usage: test_by_name CARGO-OPTION... -- [TEST-OPTION...] FILTER...
test_by_name() {
    local names word is_past_dashes=false
    names=$(cargo test "$@" --list | sed -n 's/: test$//p')
    [[ -n $names ]] || fail "no test matches: $*"
    for word; do
        if [[ $word == -- ]]; then
            is_past_dashes=true
        elif $is_past_dashes && [[ $word != -* && $names != *"$word"* ]]; then
            fail "no test matches $word"
        fi
    done
    step cargo test "$@"
}

# Prints the name of each test whose reason for being ignored mentions the variable given.
tests_needing() {
    grep -rh --include='*.rs' -A1 "#\[ignore = \".*$1" tests |
        sed -n 's/^ *fn \([a-z0-9_]*\).*/\1/p' | grep . || fail "no test needs $1"
}

# Exports CHAINFALL_SHARED as a full path, or returns 1 if there is no such folder. Only the
# default folder may be missing: a mistyped name must not turn the tests off.
find_shared() {
    [[ -n ${CHAINFALL_SHARED:-} || -d ../shared ]] || return 1
    CHAINFALL_SHARED=$(realpath -e "${CHAINFALL_SHARED:-../shared}") || fail "CHAINFALL_SHARED is wrong"
    export CHAINFALL_SHARED
}
