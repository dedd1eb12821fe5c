"""Rank 0 sends 3 and 40 in many forms, each with a tag of its own."""

import array
import collections
import dataclasses
import decimal
import gzip
import io
import pickle
import struct

import numpy as np
from mpi4py import MPI


@dataclasses.dataclass
class Pair:
    first: int
    second: float


class Unsafe:
    def __reduce__(self) -> tuple[object, ...]:
        return pow, (3, 40)


saved = io.BytesIO()
np.save(saved, [3, 40])
exact = [
    (3, 40.0),
    {"a": np.int64(3), "b": [np.float32(40)]},
    np.array([[3], [40]], dtype=">i2"),
    np.array([3, 0, 40, 0])[::2],
    np.array([3, 40], dtype=object),
    np.array([(3, 40)], dtype="i4,f4"),
    np.complex128(3 + 40j),
    3 + 40j,
    range(3, 41, 37),
    Pair(3, 40),
    Unsafe(),
    collections.deque([3, 40]),
    collections.OrderedDict(a=3, b=40),
    [decimal.Decimal(3), frozenset([40])],
    "3 and 40",
    struct.pack("dd", 3, 40),
    pickle.dumps([3, 40], protocol=2),
    pickle.dumps(np.array([3, 40]), protocol=4),
]
loose = [
    array.array("h", [3, 40]),
    np.array([3, 40], dtype=np.float16),
    np.array([3, 40], dtype=np.uint8),
    np.array(["3", "40"]),
    struct.pack("!bq", 3, 40),
    pickle.dumps([3, 40], protocol=0),
    pickle.dumps(np.array([3, 40]), protocol=2),
    gzip.compress(bytes([3, 40]), mtime=0),
    saved.getvalue(),
]
dummies = [None, "Hello", bytes(64), np.zeros((3, 40), dtype=np.int8), np.empty(0), [0.0, 0.0], {"data": 42}]

world = MPI.COMM_WORLD
for first_tag, values in ((0, exact), (100, loose), (200, dummies)):
    for tag, value in enumerate(values, first_tag):
        if world.rank == 0:
            world.send(value, dest=1, tag=tag)
        else:
            world.recv(source=0, tag=tag)
