"""comm-split: Sum within each part of a split communicator.

Split the world into one third and two thirds, keeping the order of the ranks. In each part, use
Allreduce to sum the members' world ranks (SumA) and their new ranks (SumB). You choose the two
colours, which ranks form the third, and whether to round it up or down.

Every rank prints one line. With 12 ranks, and ranks 0 to 3 as the third, rank 4 prints

    PE world:  4, color=1 sub:  0, SumA= 60, SumB= 28 in sub_comm

Graded, for any number of ranks from 3 up:
  - the printed lines, whose sums must come from what the collectives carry;
  - each part has a communicator of its own;
  - a collective carries data on that communicator or a duplicate of it (a barrier carries
    none).

Check your work with: grade.sh check comm_split.py
"""

import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

# TODO: Choose this rank's colour from rank and size. Ranks of one colour end up in one
# communicator, so a third of them need one value and the rest another.
color = 0  # replace this line

# TODO: Make the parts with world.Split, which every rank must call. The key orders the ranks of a
# part, and equal keys keep the old order.
sub_comm = world  # replace this line
sub_rank = sub_comm.Get_rank()

sum_a = np.zeros(1, dtype=np.intc)
sum_b = np.zeros(1, dtype=np.intc)
# TODO: Sum rank into sum_a and sub_rank into sum_b with Allreduce, which takes numpy arrays of the
# same dtype. A collective involves only the members of its communicator, so each part gets its own
# sums.

print(
    f"PE world:{rank:3d}, color={color} sub:{sub_rank:3d}, "
    f"SumA={sum_a[0]:3d}, SumB={sum_b[0]:3d} in sub_comm"
)

# TODO: Release the communicator that you made, with its Free method.
