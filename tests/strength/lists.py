"""The lists of cases that mutants are run on, taken from the `chainfall` command."""

import random
import shlex
import subprocess
import tempfile
from pathlib import Path

LINES = {"puyo": 12, "mayan": 6}
STRESS_CASES = 200


class Lists:
    """Writes one puzzle's lists into `folder`, in the form that driver.cpp reads."""

    def __init__(self, chainfall: str, puzzle: str, folder: Path) -> None:
        self.chainfall, self.puzzle, self.folder = chainfall, puzzle, folder

    def command(self, *args: str, text: str = "") -> str:
        ran = subprocess.run([self.chainfall, *args], input=text, capture_output=True, text=True, check=True)
        return ran.stdout

    def split(self, text: str) -> list[str]:
        lines, length = text.splitlines(keepends=True), LINES[self.puzzle]
        return ["".join(lines[start : start + length]) for start in range(0, len(lines), length)]

    def pack(self, seed: int) -> list[str]:
        with tempfile.TemporaryDirectory() as folder:
            self.command("gen", self.puzzle, f"--seed={seed}", f"--out={folder}")
            return [path.read_text() for path in sorted(Path(folder).glob("*.in"))]

    def stress(self, seed: int) -> list[str]:
        """What a correct program is given first, in order."""
        with tempfile.TemporaryDirectory() as folder:
            log = Path(folder, "log")
            program = f"tee -a {shlex.quote(str(log))} | {shlex.quote(self.chainfall)} {self.puzzle}"
            options = [f"--seed={seed}", f"--cases={STRESS_CASES}", "--jobs=1"]
            self.command("stress", self.puzzle, *options, "--", "sh", "-c", program)
            return self.split(log.read_text())[:STRESS_CASES]

    def pool(self, count: int) -> list[str]:
        """Cases of another seed. Half of Puyo's are random stacks, which owe nothing to the families."""
        if self.puzzle == "mayan":
            cases = self.split(self.command("gen", "mayan", "--seed=1000", f"--cases={count}"))
            # A long search costs as much as hundreds of short ones, so only the first few are kept.
            return [case for number, case in enumerate(cases) if number < 300 or self.leaves(case) < 3000]
        cases = self.split(self.command("gen", "puyo", "--seed=1000", f"--cases={count // 2}"))
        rng = random.Random(1)
        return [case for drawn in cases for case in (drawn, random_stacks(rng))]

    def leaves(self, case: str) -> int:
        """About how many boards an unpruned search comes to."""
        if self.puzzle == "puyo":
            return 100
        moves, *cells = map(int, case.split())
        return int((len(cells) - 3) ** moves)

    def write(self, name: str, cases: list[str]) -> Path:
        lines = iter(self.command(self.puzzle, "--batch", text="".join(cases)).splitlines())
        path = self.folder / f"{self.puzzle}-{name}"
        with path.open("w") as file:
            for case in cases:
                answer = [next(lines)]
                if " " in answer[0]:
                    answer += [next(lines) for _ in range(int(case.split()[0]) - 1)]
                file.write("\0".join([str(10_000 * self.leaves(case)), case, "\n".join(answer), ""]))
        return path


def random_stacks(rng: random.Random) -> str:
    colours = rng.sample("RGBPY", rng.randint(2, 5))
    columns = ["".join(rng.choices(colours, k=min(12, rng.randint(0, 20)))).rjust(12, ".") for _ in range(6)]
    return "".join("".join(row) + "\n" for row in zip(*columns, strict=True))
