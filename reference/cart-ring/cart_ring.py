"""cart-ring: Sum the ranks around a Cartesian ring.

Arrange the ranks in a one-dimensional periodic Cartesian topology, let MPI reorder them, and
sum their new ranks around this ring. In each step, every rank sends a value to its right
neighbour and receives one from its left, adds what arrived to its sum, and passes it on in the
next step.

Every rank prints one line, in which Node is its rank in the ring. With 5 ranks, one line is

    Node 3: Sum = 10, Coords = 3, world rank = 3

Graded, for any number of ranks:
  - the printed lines, which must come from what the messages carry;
  - the topology has one dimension, which holds all the ranks and is periodic;
  - reordering is allowed (a fifth of the points);
  - the ring's point-to-point messages travel on the Cartesian communicator.
Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.

Check your work with: grade.sh check cart_ring.py
"""

import numpy as np
from mpi4py import MPI

TAG = 17

world = MPI.COMM_WORLD
world_rank = world.Get_rank()
size = world.Get_size()

# TODO: Make the ring with world.Create_cart. It takes a length and a "periodic" flag for each
# dimension; in a periodic one, the last rank and the first are neighbours. It allows reordering
# only if you ask.
# BEGIN SOLUTION
ring = world.Create_cart(dims=[size], periods=[True], reorder=True)
# SKELETON: ring = world  # replace this line
# END SOLUTION

# MPI may have reordered the ranks, so ask again.
rank = ring.Get_rank()

# TODO: Ask Get_coords for this rank's coordinate, and Shift for its left and right neighbours: the
# source and the destination of a shift by 1.
# BEGIN SOLUTION
coords = ring.Get_coords(rank)
left, right = ring.Shift(direction=0, disp=1)
# SKELETON: coords = [-1]  # replace this line
# END SOLUTION

outgoing = np.array([rank], dtype=np.intc)
incoming = np.zeros(1, dtype=np.intc)
total = 0
# TODO: Pass the ranks all the way around the ring, and add up what arrives. In each step, start the
# send with Issend, receive with Recv, and Wait for the request before you reuse the send buffer.
# With a blocking send, every rank could wait for a neighbour that is also still sending.
# BEGIN SOLUTION
for _ in range(size):
    request = ring.Issend(outgoing, dest=right, tag=TAG)
    ring.Recv(incoming, source=left, tag=TAG)
    request.Wait()
    total += incoming[0]
    outgoing[:] = incoming
# END SOLUTION

print(f"Node {rank}:\tSum = {total}, Coords = {coords[0]}, world rank = {world_rank}")

# TODO: Release the communicator that you made, with its Free method.
# BEGIN SOLUTION
ring.Free()
# END SOLUTION
