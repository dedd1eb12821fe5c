"""hypercube-broadcast: Broadcast over a hypercube.

Rank 0 holds the ints 1 to 8. Spread them to all ranks with point-to-point messages along the
edges of a hypercube, in which two ranks are neighbours if they differ in one bit. Take the
highest dimension first: with 8 ranks, 0 sends to 4; then 0 sends to 2 and 4 to 6; then every
even rank sends to the next.

A sender prints a line for each send, and at the end every rank prints what it holds. With 8
ranks, two of the lines are

    rank 4 destination 6
    rank 6 data: 1 2 3 4 5 6 7 8

Graded, for any number of ranks that is a power of two:
  - the printed lines, which must come from what the messages carry;
  - every rank but 0 gets one message, from the rank that is its own with the lowest set bit
    cleared;
  - each message holds all eight ints, as a buffer or pickled;
  - no collective moves the data.

Check your work with: grade.sh check hypercube_broadcast.py
"""

import numpy as np
from mpi4py import MPI

COUNT = 8
TAG = 17

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

data = np.zeros(COUNT, dtype=np.intc)
# TODO: Put 1 to 8 into data, on rank 0 only. The others must learn them from a message.
# BEGIN SOLUTION
if rank == 0:
    data[:] = np.arange(1, COUNT + 1)
# END SOLUTION

# One round for each dimension, that is, for each bit of a rank.
bit = size // 2
while bit > 0:
    partner = rank ^ bit

    # TODO: Decide whether this rank sends in this round, receives, or sits it out. The ranks that
    # hold the data so far are the multiples of 2 * bit, and each sends to its partner.
    # BEGIN SOLUTION
    sends = rank % (2 * bit) == 0
    receives = rank % (2 * bit) == bit
    # SKELETON: sends = False  # replace this line
    # SKELETON: receives = False  # replace this line
    # END SOLUTION

    if sends:
        print(f"rank {rank} destination {partner}")
        # TODO: Send all of data to the partner with Send.
        # BEGIN SOLUTION
        world.Send(data, dest=partner, tag=TAG)
        # END SOLUTION
    elif receives:
        # TODO: Receive data from the partner with Recv, using the sender's tag. Recv fills the
        # array that you give it.
        # BEGIN SOLUTION
        world.Recv(data, source=partner, tag=TAG)
        # SKELETON: pass  # replace this line
        # END SOLUTION
    bit //= 2

print(f"rank {rank} data:", *data)
