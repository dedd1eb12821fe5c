"""own-allreduce: Write your own allreduce.

Write own_allreduce, which leaves the element-wise sum of every member's values in sums, on every
member of comm. Hand in this one file: the course's driver starts MPI, calls your function with
several counts, on the world and on parts of it, and checks the sums. You can read it in
testcases/own-allreduce/allreduce_driver.py.

Graded, for any number of ranks n:
  - the sums;
  - your code calls no collective, not even a barrier;
  - in one call, no rank sends more than 2 * ceil(log2(n)) messages, or receives more than that
    (two fifths of the points).
Any safe pattern is right, but not one that finishes only because MPI buffers a send.

Check your work with: grade.sh check own_allreduce.py
"""

import numpy as np
from mpi4py import MPI


def own_allreduce(values: np.ndarray, sums: np.ndarray, comm: MPI.Intracomm) -> None:
    rank = comm.Get_rank()
    size = comm.Get_size()

    # TODO: Add the values up along a tree. At the distances 1, 2, 4 and so on, a rank either sends
    # its partial sums to the rank that far below it and is done, or adds those of the rank that
    # far above it, if there is one. Fill the array that you were given, as with sums[:] = ...
    # BEGIN SOLUTION
    sums[:] = values
    incoming = np.empty_like(values)
    distance = 1
    while distance < size and rank % (2 * distance) == 0:
        if rank + distance < size:
            comm.Recv(incoming, source=rank + distance)
            sums += incoming
        distance *= 2
    if rank > 0:
        comm.Send(sums, dest=rank - distance)
    # END SOLUTION

    # TODO: Rank 0 now has the sums. Pass them down the same tree.
    # BEGIN SOLUTION
    if rank > 0:
        comm.Recv(sums, source=rank - distance)
    while distance > 1:
        distance //= 2
        if rank + distance < size:
            comm.Send(sums, dest=rank + distance)
    # END SOLUTION
