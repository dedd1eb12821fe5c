"""Starts Python ranks, each as `python FILE` would.

python_rank.py run FILE [ARGUMENT...]    be one rank
python_rank.py serve SOCKET [MODULE...]  import the modules once, then fork a rank for each starter that asks
python_rank.py parse FILE...             report the first syntax error
"""

from __future__ import annotations

import os
import sys


def parse(paths: list[str]) -> None:
    for path in paths:
        with open(path, "rb") as source:
            try:
                compile(source.read(), path, "exec", dont_inherit=True)
            except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
                sys.excepthook(type(error), error.with_traceback(None), None)
                sys.exit(1)


def fail(status: int) -> None:
    """Ends at once: mpi4py's exit handler would wait in MPI_Finalize for ranks that are waiting for this one."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status)


def discount_overhead(folder: str) -> None:
    """Tells the probe about the import of libraries and Python's own clearing up, which are not the program's work."""
    import atexit
    import ctypes
    import time

    machinery = sys.modules["_frozen_importlib"]
    starts: list[int | None] = []

    # Python holds this lock around each import. Unlike a wrapper around the import, it adds no frame to a traceback.
    class TimedLock(machinery._ModuleLockManager):  # type: ignore[name-defined,misc]
        def __enter__(self) -> None:
            package = self._name.partition(".")[0]
            own = any(os.path.exists(os.path.join(folder, package + ending)) for ending in (".py", ""))
            # MPI starts within mpi4py's import, and the probe leaves that out itself.
            starts.append(None if own or package == "mpi4py" or any(starts) else time.thread_time_ns())
            super().__enter__()

        def __exit__(self, *details: object) -> None:
            super().__exit__(*details)
            start = starts.pop()
            if start and "mpi4py.MPI" in sys.modules:
                ctypes.CDLL(None).mpigrade_adjust_work(ctypes.c_int64(min(0, start - time.thread_time_ns())))

    vars(machinery)["_ModuleLockManager"] = TimedLock
    atexit.register(lambda: "mpi4py.MPI" in sys.modules and ctypes.CDLL(None).mpigrade_end_work())


def run(arguments: list[str]) -> None:
    from _frozen_importlib_external import SourceFileLoader  # type: ignore[import]

    path = os.path.abspath(arguments[0])
    sys.argv = arguments
    if "MPIGRADE_FILL_EMPTY" in os.environ:
        import python_unset

        python_unset.fill_empty_arrays()
    discount_overhead(os.path.dirname(path))
    sys.path[0] = os.path.dirname(path)
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[attr-defined]
    main = type(sys)("__main__")
    vars(main).update(
        __file__=path,
        __cached__=None,
        __annotations__={},
        __builtins__=sys.modules["builtins"],
        __loader__=SourceFileLoader("__main__", path),
    )
    sys.modules["__main__"] = main
    with open(path, "rb") as source:
        code = compile(source.read(), path, "exec", dont_inherit=True)
    try:
        exec(code, vars(main))
    except SystemExit as leaving:
        if leaving.code and isinstance(leaving.__context__, ModuleNotFoundError):
            # The program gives up for want of a package, and its own words may not say which.
            print(leaving.code, leaving.__context__, sep="\n", file=sys.stderr)
            fail(1)
        if isinstance(leaving.code, int):
            if leaving.code % 256:
                fail(leaving.code % 256)
        elif leaving.code is not None:
            print(leaving.code, file=sys.stderr)
            fail(1)
    except BaseException as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        fail(1)


def become_rank(request: bytes, descriptors: list[int]) -> list[str]:
    """Takes on what the starter has sent, and returns the rank's arguments."""
    folder, count, *rest = os.fsdecode(request).split("\0")[:-1]
    command, environment = rest[: int(count)], rest[int(count) :]
    for target, descriptor in enumerate(descriptors):
        os.dup2(descriptor, target)
        os.close(descriptor)
    # The server's streams remember what kind of file they were opened on.
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        old = getattr(sys, name)
        new = open(number, old.mode, 1 if number else -1, old.encoding, old.errors, "\n", closefd=False)
        vars(sys).update({name: new, f"__{name}__": new})
    os.setpgid(0, 0)
    os.chdir(folder)
    os.environ.update(entry.partition("=")[::2] for entry in environment)
    arguments = command[command.index("run") + 1 :]
    beside = os.listdir(os.path.dirname(arguments[0]) or ".")
    if any(name.split(".")[0] in sys.modules for name in beside):
        os.execv(command[0], command)  # A file of the student's takes the place of a module that is loaded already.
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()
    return arguments


def serve(path: str, modules: list[str]) -> list[str]:
    """Returns only in a forked rank. The server itself never runs the student's code and never starts MPI."""
    import socket

    listener = socket.socket(socket.AF_UNIX)
    listener.bind(path + ".new")
    listener.listen(1024)
    os.rename(path + ".new", path)

    import gc
    import select
    import signal
    import struct

    gc.disable()
    import python_warm

    python_warm.preload(modules)
    gc.freeze()  # Or each rank's collector would touch, and so copy, every page.
    gc.enable()

    def tell(starter: socket.socket, news: bytes) -> None:
        try:
            starter.send(news)
        except OSError:
            pass  # The grader has ended that run.

    woken, wake = os.pipe2(os.O_NONBLOCK)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    starters: dict[int, socket.socket] = {}
    while True:
        if listener in select.select([listener, woken], [], [])[0]:
            starter = listener.accept()[0]
            request, rights, _, _ = starter.recvmsg(1 << 16, socket.CMSG_SPACE(12))
            if not rights:
                continue
            descriptors = list(struct.unpack("3i", rights[0][2]))
            while more := starter.recv(1 << 16):
                request += more
            pid = os.fork()
            if pid == 0:
                signal.set_wakeup_fd(-1)
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                for connection in (listener, starter, *starters.values()):
                    connection.close()
                os.close(woken)
                os.close(wake)
                return become_rank(request, descriptors)
            for descriptor in descriptors:
                os.close(descriptor)
            starters[pid] = starter
            tell(starter, b"!")
        else:
            os.read(woken, 4096)
            while starters and (ended := os.wait4(-1, os.WNOHANG))[0]:
                tell(starters.pop(ended[0]), struct.pack("2q", ended[1], ended[2].ru_maxrss))


if sys.argv[1] == "parse":
    parse(sys.argv[2:])
else:
    run(serve(sys.argv[2], sys.argv[3:]) if sys.argv[1] == "serve" else sys.argv[2:])
