"""cylinder: Sum around each ring of a cylinder.

Arrange the ranks in a two-dimensional grid whose shape comes from MPI.Compute_dims, and let MPI
reorder them. Dimension 0 is periodic and dimension 1 is not, so the grid is a cylinder: a stack
of rings that run along dimension 0. Sum the grid ranks around each ring. In each step, every
rank sends a value to its right neighbour and receives one from its left, adds what arrived to
its sum, and passes it on in the next step.

Every rank prints its grid rank, its coordinates and its ring's sum. 12 ranks form a 4 x 3 grid,
in which rank 5 prints

     5, Coords=(1,2): Sum = 26

Graded, for any number of ranks:
  - the printed lines, which must come from what the messages carry;
  - MPI.Compute_dims is called;
  - the grid has that shape, and only dimension 0 is periodic;
  - reordering is allowed (a fifth of the points);
  - data moves along dimension 0, on the grid or on a communicator made from it.
Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.

Check your work with: grade.sh check cylinder.py
"""

import numpy as np
from mpi4py import MPI

TAG = 17

world = MPI.COMM_WORLD
size = world.Get_size()

# TODO: Let MPI.Compute_dims choose the grid's shape, dims. Then make the grid with
# world.Create_cart, which takes a "periodic" flag for each dimension and allows reordering only if
# you ask.
# BEGIN SOLUTION
dims = MPI.Compute_dims(size, 2)
grid = world.Create_cart(dims, periods=[True, False], reorder=True)
# SKELETON: grid = world  # replace this line
# END SOLUTION

# MPI may have reordered the ranks, so ask the grid.
rank = grid.Get_rank()

# TODO: Ask Get_coords where this rank is. Then ask Get_cart_rank who is one step to the left and
# one to the right along dimension 0. In a periodic dimension, a coordinate past either end wraps
# around.
# BEGIN SOLUTION
x, y = grid.Get_coords(rank)
left = grid.Get_cart_rank([x - 1, y])
right = grid.Get_cart_rank([x + 1, y])
# SKELETON: x, y = -1, -1  # replace this line
# END SOLUTION

outgoing = np.array([rank], dtype=np.intc)
incoming = np.zeros(1, dtype=np.intc)
total = 0
# TODO: Pass the ranks around this ring, which has dims[0] members, and add up what arrives. In each
# step, start the send with Issend, receive with Recv, and Wait for the request before you reuse the
# send buffer. With a blocking send, every rank could wait for a neighbour that is also still
# sending.
# BEGIN SOLUTION
for _ in range(dims[0]):
    request = grid.Issend(outgoing, dest=right, tag=TAG)
    grid.Recv(incoming, source=left, tag=TAG)
    request.Wait()
    total += incoming[0]
    outgoing[:] = incoming
# END SOLUTION

print(f"{rank:2d}, Coords=({x},{y}): Sum = {total}")

# TODO: Release the communicator that you made, with its Free method.
# BEGIN SOLUTION
grid.Free()
# END SOLUTION
