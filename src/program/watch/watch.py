"""Runs a Python program and watches it from the inside. `own_play/log.rs` describes the settings and the log."""

from __future__ import annotations

import itertools
import json
import os
import runpy
import sys
import threading
import time
from collections import deque
from types import FrameType
from typing import Any, Iterator  # noqa: UP035 (Python 3.8 cannot index the newer one at run time.)

MOST_BOARDS, MOST_WRITES, SAMPLES = 12, 1500, 50
HOME, WATCHER = os.getcwd(), __file__
# In the playground, one process has many runs.
START = time.process_time()
LOG = os.open(os.environ["CHAINFALL_LOG"], os.O_WRONLY | os.O_CREAT)
PROBE = "".join(os.environ.get("CHAINFALL_PROBE", "").split())
CONTAINERS = (list, tuple, deque, dict, str, bytes, bytearray)
# How a cell is indexed: the form, whether columns come first, and the first index and the step on each axis.
LAYOUTS: list[Any] = [
    [form, is_turned, row, column]
    for form in ("nested", "pairs", 6, 7, 8, 12, 13, 14)
    for is_turned in (False, True)
    for row in ((0, 1), (11, -1), (1, 1), (12, -1), (-12, 1), (2, 1))
    for column in ((0, 1), (5, -1), (1, 1), (2, 1))
]


def log(*words: object) -> None:
    os.write(LOG, (" ".join(map(str, words)) + "\n").encode())


def place(frame: FrameType) -> str:
    return f"{os.path.basename(frame.f_code.co_filename).encode().hex()}:{frame.f_lineno}"


def is_users(frame: FrameType) -> bool:
    name = frame.f_code.co_filename
    return not name.startswith("<") and name != WATCHER and os.path.abspath(name).startswith(HOME)


def users_frames(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        if is_users(frame):
            yield frame
        frame = frame.f_back


def values(board: Any, layout: Any, cells: range) -> Iterator[str | None]:
    """The cells as text, or None for each that is missing, as above a column that is a list of its puyos."""
    form, is_turned, (top, down), (left, across) = layout
    for cell in cells:
        i, j = top + cell // 6 * down, left + cell % 6 * across
        i, j = (j, i) if is_turned else (i, j)
        try:
            # Indexing a defaultdict would add to it.
            line: Any = board.get((i, j) if form == "pairs" else i) if isinstance(board, dict) else None
            if form == "nested":
                line = board[i] if line is None and not isinstance(board, dict) else line
                value = line.get(j) if isinstance(line, dict) else line[j]
            else:
                value = line if form == "pairs" else None if isinstance(board, dict) else board[i * form + j]
        except (LookupError, TypeError):
            value = None
        yield None if value is None else str(value)


def variables(frame: FrameType) -> Iterator[tuple[list[str], Any]]:
    """Each variable in use, the outermost first, with the way to find it again."""
    for user in reversed(list(users_frames(frame))):
        module = os.path.basename(user.f_code.co_filename)
        for scope, names in ((module, user.f_globals), (user.f_code.co_name, user.f_locals)):
            for name, value in list(names.items()):
                if isinstance(value, CONTAINERS):
                    yield [scope, name, ""], value
                elif not callable(value) and not isinstance(value, type(os)):
                    attributes = getattr(value, "__dict__", {}).items()
                    yield from (([scope, name, key], it) for key, it in attributes if isinstance(it, CONTAINERS))


def find(frame: FrameType, scope: str, name: str, attribute: str) -> Any:
    for user in reversed(list(users_frames(frame))):
        if scope in (os.path.basename(user.f_code.co_filename), user.f_code.co_name):
            value = (user.f_locals if scope == user.f_code.co_name else user.f_globals).get(name)
            return getattr(value, attribute, None) if attribute else value
    return None


class Watcher:
    def __init__(self) -> None:
        self.boards = [json.loads(bytes.fromhex(it)) for it in os.environ.get("CHAINFALL_BOARDS", "").split()]
        self.seen: dict[int, tuple[str, str]] = {}
        self.ran: set[str] = set()
        self.last = ""
        self.steps = self.writes = self.samples = 0

    def scan(self, frame: FrameType) -> None:
        for way, board in variables(frame):
            is_new = way[0] != "<module>" and not way[1].startswith("__") and all(way != it[0] for it in self.boards)
            for layout in LAYOUTS if is_new and len(board) >= 6 and len(self.boards) < MOST_BOARDS else ():
                kinds: dict[str | None, str] = {}
                cells = zip(values(board, layout, range(71, -1, -1)), reversed(PROBE))
                if all(kinds.setdefault(value, kind) == kind for value, kind in cells):
                    colours = {value: kind for value, kind in kinds.items() if kind != "."}
                    if len(colours) == 5 and None not in colours:
                        self.boards.append([way, layout, colours])
                        log("board", json.dumps(self.boards[-1]).encode().hex())
                        break

    def compare(self, frame: FrameType) -> None:
        for number, (way, layout, colours) in enumerate(self.boards):
            board = find(frame, *way)
            text, (old_text, old_cells) = repr(board), self.seen.get(number, ("", ""))
            if text != old_text and isinstance(board, CONTAINERS):
                cells = "".join(colours.get(value, ".") for value in values(board, layout, range(72)))
                self.seen[number] = text, cells
                if cells != old_cells:
                    log("ran", *self.ran)
                    log("write", number, cells, self.last)
                    self.ran, self.writes = set(), self.writes + 1
        if self.writes >= MOST_WRITES and self.boards:
            self.boards = []
            log("cut")

    def trace(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "call":
            return self.trace if is_users(frame) else None
        self.steps += 1
        if PROBE:
            if self.steps >= 16 and self.steps & (self.steps - 1) == 0:
                self.scan(frame)
            return self.trace
        self.compare(frame)
        # What a function returns is stored by the line that has called it.
        self.last = place(next(itertools.islice(users_frames(frame), event == "return", None), frame))
        self.ran.add(self.last)
        if self.steps % 97 == 0 and time.process_time() > START + 2:
            log("stack", *map(place, users_frames(frame)))
            self.samples += 1
            if self.samples == SAMPLES:
                log("cut")
                os._exit(0)
        return self.trace


sys.argv.pop(0)
sys.path[0] = HOME
watcher = Watcher()
threading.settrace(watcher.trace)
sys.settrace(watcher.trace)
runpy.run_path(sys.argv[0], run_name="__main__")
