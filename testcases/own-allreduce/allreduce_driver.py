"""The course's driver for own-allreduce. The grader always uses its own copy.

mpirun -np 5 python3 allreduce_driver.py SEED
"""

import sys

import numpy as np
from mpi4py import MPI

from own_allreduce import own_allreduce

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()
state = (int(sys.argv[1]) if len(sys.argv) > 1 else 1) * 1000 + rank + 1


def next_value() -> float:
    """Multiples of 1/1024 with 31 bits: their sum is exact in any order, and a float32 cannot hold them."""
    global state
    state = state * 48271 % 2147483647
    return (state - 1073741824) / 1024


def try_call(call: int, count: int, comm: MPI.Intracomm) -> None:
    """Prints the first wrong element, or else the last."""
    values = np.array([next_value() for _ in range(count)])
    sums = np.full(count, -1.0)
    right = np.empty(count)
    comm.Allreduce(values, right)

    own_allreduce(values, sums, comm)

    i = min(np.flatnonzero(sums != right), default=count - 1)
    print(
        f"call {call} on rank {rank}, with {comm.Get_size()} members and count {count}:"
        f" sums[{i}] is {sums[i]:.17g} and should be {right[i]:.17g}"
    )


def try_part(call: int, count: int, color: int, key: int) -> None:
    part = world.Split(color, key)
    try_call(call, count, part)
    part.Free()


try_call(1, 7, world)
try_part(2, 5000, 0, size - rank)  # all the ranks, in reverse
try_part(3, 1, rank % 2, rank)  # the even ranks, and the odd
try_part(4, 100, int(rank < size // 4), rank)  # the first quarter, and the rest
