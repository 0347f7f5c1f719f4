"""Runs a solution many times in one interpreter, each time as if in a new process."""

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import io
import linecache
import os
import runpy
import sys
import threading
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any, NoReturn, Protocol

SCRIPT = "solution.py"
WATCHER = "<watcher>"
STDIN = "/tmp/stdin"
SHOWN_FRAMES = 30
STREAMS = ["stdin", "stdout", "stderr"]


class Task(Protocol):
    """The interface of that name in engine/types.ts."""

    input: str
    watcherVariables: list[tuple[str, str]]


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
        # To print a traceback, Python looks for sources with names such as <unknown>.
        if name in self.served or name in self.written or name.startswith("<"):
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
    def __init__(self, source: str, watcher: str) -> None:
        self.watcher = watcher
        write(SCRIPT, source)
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

    def run(self, task: Task, streams: Streams) -> int | str | None:
        """Returns the exit code, the name of a module that the browser lacks, or None if its stack is too small."""
        stdin = self.reset(task.input)
        files = self.files = Files(task.input, streams)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        variables = dict(task.watcherVariables)
        main.__file__ = WATCHER if variables else SCRIPT
        code: int | str | None = 0
        try:
            with watching(variables):
                exec(compile(self.watcher, WATCHER, "exec") if variables else self.code, vars(main))  # noqa: S102
        except SystemExit as stop:
            code = exit_code(stop.code)
        except ModuleNotFoundError as error:
            code = error.name or str(error)
        except Exception as error:  # noqa: BLE001
            # The first frame is this function's.
            report(error, error.__traceback__ and error.__traceback__.tb_next)
            # Python raises the same error at the program's own limit, and at the end of its C stack.
            code = None if isinstance(error, RecursionError) and "Stack overflow" in str(error) else 1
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


@contextlib.contextmanager
def watching(variables: dict[str, str]) -> Iterator[None]:
    """Gives the watcher the arguments and the environment that the command gives it."""
    os.environ.update(variables)
    sys.argv, sys.path = [WATCHER, SCRIPT] if variables else [SCRIPT], list(sys.path)
    try:
        yield
    finally:
        sys.settrace(None)
        for name in variables:
            os.environ.pop(name, None)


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


def python_cache() -> Callable[..., Any]:
    """The `lru_cache` that the standard library has for a Python without its C modules."""
    native, sys.modules["_functools"] = sys.modules["_functools"], types.ModuleType("_functools")
    wrapper: Callable[..., Any] = runpy.run_module("functools")["_lru_cache_wrapper"]
    sys.modules["_functools"] = native
    return wrapper


def cached(function: Callable[..., Any], *settings: object) -> Any:
    def call(*arguments: object, **named: object) -> object:
        # This frame and the cache's must not count against the program's limit.
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(min(limit + 2, 2**31 - 1))
        try:
            return function(*arguments, **named)
        finally:
            sys.setrecursionlimit(limit)

    return PYTHON_CACHE(call, *settings)


# A call from Python to Python needs none of the browser's stack, but a few hundred calls through C fill it.
PYTHON_CACHE = python_cache()
vars(functools).update(_lru_cache_wrapper=cached)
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
# What exists now is never garbage, and leaving it out makes each run's collection quick.
gc.freeze()
