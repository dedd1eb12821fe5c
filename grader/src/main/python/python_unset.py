"""Fills what numpy.empty returns, as heap.c does for malloc, so that reading it unset is wrong on every run."""

from __future__ import annotations

import functools
import importlib
from typing import Any, Callable

UNSET_BYTE = 0xFE
MOST_FILLED_OF_AN_ARRAY = 256 << 10
MOST_FILLED = 16 << 20


def fill_empty_arrays() -> None:
    try:
        numpy: Any = importlib.import_module("numpy")
    except ImportError:
        return  # The program's own import will say so.
    filled = 0

    def filling(make: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(make)
        def make_and_fill(*arguments: Any, **options: Any) -> Any:
            nonlocal filled
            array = make(*arguments, **options)
            if filled < MOST_FILLED and type(array) is numpy.ndarray and array.dtype.kind in "iufc":
                start = array.ravel("K").view("B")[:MOST_FILLED_OF_AN_ARRAY]
                start.fill(UNSET_BYTE)
                filled += max(start.size, 1024)
            return array

        return make_and_fill

    numpy.empty = filling(numpy.empty)
    numpy.empty_like = filling(numpy.empty_like)
