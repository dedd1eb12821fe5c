"""contiguous-type: Pass a pair around the ring as a contiguous type.

Each rank starts with the pair of ints (rank, 10 * rank). Describe such a pair with a contiguous
datatype, pass the pairs around the ring as single elements of that type, and sum both members.
In each step, every rank sends a value to its right neighbour and receives one from its left,
adds what arrived to its sum, and passes it on in the next step.

Every rank prints its rank and the two sums. With 5 ranks, rank 3 prints

    PE3:    Sum = 10    100

Graded, for any number of ranks:
  - the printed lines, which must come from what the messages carry;
  - a contiguous type of two ints is made and committed;
  - the ring's sends and receives use that type.
Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.

Check your work with: grade.sh check contiguous_type.py
"""

import numpy as np
from mpi4py import MPI

TAG = 17

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

# TODO: Describe two ints in a row with MPI.INT.Create_contiguous; MPI.INT matches numpy's intc. A
# new type cannot be used in a message until you Commit it.

# TODO: Work out the right and left neighbours. The ring closes: the last rank's right neighbour is
# rank 0.

outgoing = np.array([rank, 10 * rank], dtype=np.intc)
incoming = np.full_like(outgoing, -1)
total = np.zeros_like(outgoing)
for _ in range(size):
    # TODO: Send outgoing to the right and receive incoming from the left, each as one element of
    # your type: the buffer argument is [array, count, datatype]. Start the send with Issend,
    # receive with Recv, then Wait: the send buffer is MPI's until the request completes.
    total += incoming
    outgoing[:] = incoming

print(f"PE{rank}:\tSum = {total[0]}\t{total[1]}")

# TODO: Release the type that you made, with its Free method.
