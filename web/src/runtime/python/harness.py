"""Runs a solution many times in one interpreter, each time as if in a new process."""

import ast
import atexit
import builtins
import contextlib
import gc
import importlib
import io
import linecache
import os
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, Protocol

SCRIPT = "solution.py"
STDIN = "/tmp/stdin"
SHOWN_FRAMES = 30
STREAMS = ["stdin", "stdout", "stderr"]


class Streams(Protocol):
    """The class of that name in streams.ts."""

    def onStdinRead(self) -> None: ...

    def holdsInput(self, name: str) -> bool: ...

    def create(self, name: str) -> Callable[[str], None]: ...


class Files:
    """Makes each file that a run opens appear, if it should, just before it is opened."""

    def __init__(self, text: str, streams: Streams) -> None:
        self.text, self.streams = text, streams
        self.served: set[str] = set()
        self.written: set[str] = set()

    def prepare(self, name: str, flags: int) -> None:
        if name in self.served or name in self.written:
            return
        if flags & (os.O_WRONLY | os.O_RDWR):
            if not name.startswith("/dev/"):
                self.written.add(name)
                os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
        elif not os.path.exists(name) and not name.endswith((".py", ".pyc")) and self.streams.holdsInput(name):
            self.served.add(name)
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            write(name, self.text)

    def collect(self) -> None:
        for name in filter(os.path.isfile, self.written):
            with open(name, encoding="utf-8", errors="replace") as file:
                self.streams.create(name)(file.read())

    def remove(self) -> None:
        for name in filter(os.path.isfile, self.served | self.written):
            os.remove(name)


class Solution:
    def __init__(self, source: str) -> None:
        self.code = compile(source.encode(), SCRIPT, "exec", dont_inherit=True)
        linecache.cache[SCRIPT] = (len(source), None, source.splitlines(keepends=True), SCRIPT)
        self.files: Files | None = None
        self.descriptors = {number: os.dup(number) for number in (1, 2)}
        modules = {sys, builtins, *imported_by(source)}
        self.namespaces = [(vars(module), dict(vars(module))) for module in modules]
        sys.addaudithook(self.on_event)

    def on_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and self.files and not isinstance(arguments[0], int):
            self.files.prepare(os.fsdecode(arguments[0]), arguments[2])

    def run(self, text: str, streams: Streams) -> int | str:
        """Returns the exit code, or the name of a module that the browser lacks."""
        stdin = self.reset(text)
        files = self.files = Files(text, streams)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = SCRIPT
        code: int | str = 0
        try:
            exec(self.code, vars(main))  # noqa: S102
        except SystemExit as stop:
            code = exit_code(stop.code)
        except ModuleNotFoundError as error:
            code = error.name or "a module"
        except Exception as error:  # noqa: BLE001
            # The first frame is this function's.
            report(error, error.__traceback__ and error.__traceback__.tb_next)
            code = 1
        finally:
            shut_down(main)
            if os.lseek(stdin, 0, os.SEEK_CUR) > 0:
                streams.onStdinRead()
            os.close(stdin)
        files.collect()
        return code

    def reset(self, text: str) -> int:
        """Undoes what the last run did. Returns a second descriptor for the standard input."""
        for namespace, clean in self.namespaces:
            for added in namespace.keys() - clean.keys():
                # A submodule stays loaded, and would not be bound again.
                if not isinstance(namespace[added], types.ModuleType):
                    del namespace[added]
            namespace.update(clean)
        sys.setrecursionlimit(1000)
        if self.files:
            self.files.remove()
            self.files = None
        # A descriptor that the program closed is taken again before the next file could get it.
        for number, copy in self.descriptors.items():
            os.dup2(copy, number)
        os.dup2(1, 0)
        write(STDIN, text)
        stdin = os.open(STDIN, os.O_RDONLY)
        os.dup2(stdin, 0)
        for number, name in enumerate(STREAMS):
            stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
            vars(sys).update({name: stream, f"__{name}__": stream})
        return stdin


def imported_by(source: str) -> Iterator[types.ModuleType]:
    """Imports the source's modules ahead of it, so that their state can be put back after a run."""
    for node in ast.walk(ast.parse(source.encode())):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        for name in names:
            with contextlib.suppress(ImportError):
                yield importlib.import_module(name)


def shut_down(main: types.ModuleType) -> None:
    """Does what the interpreter does at its exit, so that every buffer is written."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        # The program may have closed or replaced the stream, or printed too much.
        with contextlib.suppress(AttributeError, ValueError, OSError):
            if stream:
                stream.flush()
    vars(main).clear()
    for name in STREAMS:
        vars(sys).update(dict.fromkeys([name, f"__{name}__"], io.StringIO()))
    # A file that is closed later would take a descriptor of the next run with it.
    gc.collect()


def write(name: str, text: str) -> None:
    with open(name, "w", encoding="utf-8") as file:
        file.write(text)


def exit_code(code: object) -> int:
    if code is None or isinstance(code, int):
        return (code or 0) % 256
    print(code, file=sys.stderr)
    return 1


def report(error: BaseException, frames: types.TracebackType | None) -> None:
    traceback.print_exception(type(error), error, frames, limit=-SHOWN_FRAMES, file=sys.__stderr__)


def syntax_error(source: str) -> str | None:
    try:
        compile(source.encode(), SCRIPT, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    return None


def exit_at_once(code: int) -> NoReturn:
    raise SystemExit(code)


def run_here(thread: threading.Thread) -> None:
    try:
        thread.run()
    except SystemExit:
        pass


# There are no threads, but solutions start one only to get a larger stack.
threading.Thread.start = run_here  # type: ignore[method-assign, assignment]
threading.Thread.join = lambda thread, timeout=None: None  # type: ignore[method-assign, assignment]
vars(threading).update(stack_size=lambda size=0: 0)
vars(os).update(_exit=exit_at_once)
# Solutions use this module, too, only to get a larger stack.
sys.modules["resource"] = types.ModuleType("resource")
vars(sys.modules["resource"]).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1)
vars(sys.modules["resource"]).update(getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)
os.remove("/dev/stdin")
os.symlink(STDIN, "/dev/stdin")
sys.argv = [SCRIPT]
# What exists now is never garbage, and leaving it out makes each run's collection quick.
gc.freeze()
