"""Running a mutant on a list of cases, at far less than the cost of a process for each."""

import contextlib
import functools
import hashlib
import io
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).parent

# Gives the number of the first case of a list that fails, from 1, or 0 if none does.
Run = Callable[[Path], int]


class Native:
    """C and C++, through driver.cpp. What is built stays in `folder` for the next run."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prelude = (HERE / "prelude.h").read_text()
        (folder / "prelude.h").write_text(self.prelude)
        (folder / "prelude.h.gch").mkdir(exist_ok=True)
        for language in ["c", "c++"]:
            header = ["-x", f"{language}-header", "prelude.h", "-o", f"prelude.h.gch/{language}"]
            subprocess.run(["gcc", "-O1", "-fPIC", *header], cwd=folder, check=True)
        subprocess.run(["g++", "-O1", "-rdynamic", HERE / "driver.cpp", "-o", folder / "driver", "-ldl"], check=True)
        pipe = subprocess.PIPE
        self.driver = subprocess.Popen([folder / "driver"], stdin=pipe, stdout=pipe, text=True, bufsize=1)

    def build(self, source: str, language: str) -> Run | None:
        built = self.folder / (hashlib.sha256((self.prelude + source).encode()).hexdigest()[:20] + ".so")
        refused = built.with_suffix(".refused")
        if not built.exists() and not refused.exists():
            # The driver writes to all of the data segment, so no part of it may become read-only.
            options = "-O1 -w -pipe -fPIC -fno-semantic-interposition -shared -nostdlib -Wl,-Bsymbolic,-z,norelro"
            start_files = ["-Wl,--defsym=__dso_handle=main"] if language == "c++" else []
            command = ["gcc", *options.split(), *start_files, "-include", "prelude.h", "-x", language, "-"]
            ran = subprocess.run(
                [*command, "-o", built.name], input=source.encode(), cwd=self.folder, capture_output=True, check=False
            )
            if ran.returncode != 0:
                refused.write_bytes(ran.stderr)
        return functools.partial(self.run, built) if built.exists() else None

    def run(self, built: Path, cases: Path) -> int:
        assert self.driver.stdin and self.driver.stdout
        self.driver.stdin.write(f"{built}\t{cases}\n")
        number = int(self.driver.stdout.readline())
        assert number >= 0, f"cannot load {built}"
        return number


@functools.cache
def read_cases(path: Path) -> list[tuple[str, str]]:
    words = path.read_text().split("\0")
    return list(zip(words[1::3], words[2::3], strict=True))


def build_python(source: str) -> Run | None:
    """A solution of Puyo, whose loops need far fewer turns than are allowed here."""
    try:
        code = compile(source.replace("while ", "while next(_turns) and "), "mutant", "exec")
    except SyntaxError:
        return None

    def passes(text: str, answer: str) -> bool:
        sys.stdin = io.StringIO(text)
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                exec(code, {"_turns": iter(range(1, 3000))})  # noqa: S102
            except Exception:  # noqa: BLE001
                return False
        return printed.getvalue().strip() == answer

    return lambda cases: next((number for number, case in enumerate(read_cases(cases), 1) if not passes(*case)), 0)
