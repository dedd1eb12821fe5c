"""file-sort: Sort a file of floats that is too large for one rank.

    file_sort N IN OUT

IN holds N little-endian 32-bit floats, none of them NaN. Write them to OUT in rising order, in
the same form. N is at least 1, and may be less than the number of ranks.

One way is odd-even transposition. Each rank sorts a block of the file. Then, in as many phases
as there are ranks, neighbours pair up, first 0-1, 2-3, ... and then 1-2, 3-4, ..., and the
lower rank of each pair keeps the smaller half of their values.

Graded, for any number of ranks:
  - the file OUT;
  - from 4 ranks and 1,000 values: the ranks pass values to each other, and no single call
    reads or receives more than half of them.

Check your work with: grade.sh check file_sort.py
"""

import sys

import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

# This rank has count values of the file, from start on. So that all blocks are equally long,
# the rest of each is infinity, which sorts to the end and is never written.
n = int(sys.argv[1])
block = (n + size - 1) // size
start = min(rank * block, n)
count = min(n - start, block)
mine = np.full(block, np.inf, dtype=np.float32)
theirs = np.zeros_like(mine)

# TODO: Read mine[:count] from the file sys.argv[2] with Read_at, whose offset is in bytes.
# BEGIN SOLUTION
source = MPI.File.Open(world, sys.argv[2], MPI.MODE_RDONLY)
source.Read_at(start * mine.itemsize, mine[:count])
source.Close()
# END SOLUTION

mine.sort()
# TODO: In each phase, swap blocks with this phase's partner, if there is one, and keep a half.
# BEGIN SOLUTION
for phase in range(size):
    partner = rank + 1 if (rank + phase) % 2 == 0 else rank - 1
    if 0 <= partner < size:
        world.Sendrecv(mine, dest=partner, recvbuf=theirs, source=partner)
        both = np.sort(np.concatenate([mine, theirs]))
        mine = both[:block] if rank < partner else both[block:]
# END SOLUTION

# TODO: Write this rank's values to the same place in the file sys.argv[3].
# BEGIN SOLUTION
target = MPI.File.Open(world, sys.argv[3], MPI.MODE_CREATE | MPI.MODE_WRONLY)
target.Write_at(start * mine.itemsize, mine[:count])
target.Close()
# END SOLUTION
