"""Counts the mutants of correct solutions that the default pack and the start of `stress` reject.

A mutant is wrong if any case of a large pool shows it. Each wrong mutant must then fail the pack and
the first cases of `stress` under every seed. The exit code is 1 if one does not.
"""

import argparse
import sys
from dataclasses import dataclass
from pathlib import Path

from lists import Lists
from mutate import mutants
from runners import Native, build_python

SEEDS = range(1, 11)
POOL_SIZES = {"puyo": 40_000, "mayan": 8_000}
# Python is a hundred times slower, so it gets only the start of the pool.
PYTHON_POOL_SIZE = 3_000
LANGUAGES = {".c": "c", ".cpp": "c++"}


@dataclass
class Suite:
    pool: Path
    short_pool: Path
    packs: list[Path]
    series: list[Path]

    @staticmethod
    def of(lists: Lists) -> "Suite":
        packs, series = [lists.pack(seed) for seed in SEEDS], [lists.stress(seed) for seed in SEEDS]
        pool = lists.pool(POOL_SIZES[lists.puzzle])
        return Suite(
            lists.write("pool", pool),
            lists.write("short-pool", pool[:PYTHON_POOL_SIZE]),
            [lists.write(f"pack-{number}", cases) for number, cases in enumerate(packs)],
            [lists.write(f"stress-{number}", cases) for number, cases in enumerate(series)],
        )


def measure(path: Path, suite: Suite, native: Native) -> bool:
    """Prints a row of the table, and each miss to standard error. Returns whether there is none."""
    source, is_python = path.read_text(), path.suffix == ".py"
    build = build_python if is_python else lambda text: native.build(text, LANGUAGES[path.suffix])
    pool = suite.short_pool if is_python else suite.pool
    correct = build(source)
    if not correct or any(map(correct, [pool, *suite.packs, *suite.series])):
        sys.exit(f"{path} is not a correct solution")

    built = wrong = by_packs = by_stress = latest = 0
    for mutant in mutants(source, is_python):
        if not (run := build(mutant.source)):
            continue
        built += 1
        # Most wrong mutants fail at once, which saves reading the pool.
        if not (run(suite.series[0]) or run(pool)):
            continue
        wrong += 1
        packs, series = list(map(run, suite.packs)), list(map(run, suite.series))
        by_packs += all(packs)
        by_stress += all(series)
        latest = max(latest, *series)
        if not all(packs + series):
            misses = f"passes {packs.count(0)} packs and {series.count(0)} runs of stress"
            print(f"{path.name}:{mutant.line}: {misses}: {mutant.changed_line()}", file=sys.stderr)
    print(f"| `{path.name}` | {built} | {wrong} | {by_packs} | {by_stress} | {latest} |", flush=True)
    return wrong == by_packs == by_stress


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chainfall", help="the command to measure")
    parser.add_argument("folder", type=Path, help="where to keep the built mutants")
    parser.add_argument("sources", type=Path, nargs="+", help="solutions whose names start with puyo or mayan")
    args = parser.parse_args()
    folder = args.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    native, suites, results = Native(folder), {}, []
    print("| Program | Mutants | Wrong | Fail every pack | Fail every `stress` | Latest case |")
    print("|---|---|---|---|---|---|")
    for path in args.sources:
        puzzle = "puyo" if path.name.startswith("puyo") else "mayan"
        if puzzle not in suites:
            suites[puzzle] = Suite.of(Lists(args.chainfall, puzzle, folder))
        results.append(measure(path, suites[puzzle], native))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
