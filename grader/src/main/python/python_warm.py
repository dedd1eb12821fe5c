"""What the fork server does once, so that each rank need not: load the modules, and MPI's plugins."""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import gc
import os
import sys
from importlib.machinery import ModuleSpec
from typing import Any

PRELOADED: set[str] = set()


def preload(modules: list[str]) -> None:
    plugins = os.path.join(os.path.dirname(__file__), "plugins")
    for name in os.listdir(plugins):
        with contextlib.suppress(OSError):
            ctypes.CDLL(os.path.join(plugins, name), os.RTLD_GLOBAL)
    for module in modules:
        if module == "mpi4py.MPI":
            preload_mpi()
        else:
            __import__(module)
    PRELOADED.update(sys.modules.keys() - {"__main__"})


def preload_mpi() -> None:
    """Only for a program that leaves mpi4py.rc alone. MPI still starts when the rank imports it."""
    mpi4py: Any = __import__("mpi4py")
    mpi4py.rc.initialize = False
    __import__("mpi4py.MPI")
    mpi4py.rc.initialize = True
    mpi: Any = sys.modules.pop("mpi4py.MPI")
    del mpi4py.MPI

    class StartOnImport:
        def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
            return ModuleSpec(name, hook, origin=mpi.__file__) if name == "mpi4py.MPI" else None

        def create_module(self, _: ModuleSpec) -> Any:
            return mpi

        def exec_module(self, _: object) -> None:
            sys.meta_path.remove(hook)
            mpi.Init_thread(getattr(mpi, "THREAD_" + os.environ.get("MPI4PY_RC_THREAD_LEVEL", "multiple").upper()))

    hook: Any = StartOnImport()
    sys.meta_path.insert(0, hook)
    atexit.register(end_quickly, mpi)  # The first to be registered runs last.


def end_quickly(mpi: Any) -> None:
    """Takes down only what the program made. Python would also take down, and so copy, all that is preloaded."""
    for name in {"__main__", *sys.modules} - PRELOADED:
        del sys.modules[name]
    gc.collect()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with contextlib.suppress(ValueError, AttributeError):  # The program has closed or removed it.
            stream.flush()
    if mpi.Is_initialized() and not mpi.Is_finalized():
        mpi.Finalize()
    ctypes.CDLL(None).exit(0)
