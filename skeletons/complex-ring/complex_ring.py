"""complex-ring: Send complex numbers to the next rank.

A numpy complex128 lies in memory as two doubles, the real part first. So do the complex types
of MPI and of libraries such as MAGMA and cuBLAS, so an array can be handed to them with no
copy. Each rank holds an array a of the ten numbers (k, rank), for k = 1 to 10. Send it to the
right neighbour in one message, and receive the left neighbour's into b.

Every rank prints b. With 2 ranks or more, rank 1 prints

    Rank 1 b: (1,0) (2,0) (3,0) (4,0) (5,0) (6,0) (7,0) (8,0) (9,0) (10,0)

Graded, for any number of ranks:
  - the printed lines, which must come from what the messages carry;
  - each rank sends one message, of 10 double complex values or of 20 doubles.
Any safe exchange is right, but not one that finishes only because MPI buffers a send.

Check your work with: grade.sh check complex_ring.py
"""

import numpy as np
from mpi4py import MPI

COUNT = 10
TAG = 17

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

a = np.zeros(COUNT, dtype=np.complex128)
b = np.zeros_like(a)
# TODO: Fill a. You can assign to a.real and a.imag, which are views of the same memory.

# TODO: Work out the right and left neighbours. The ring closes: the last rank's right neighbour is
# rank 0.

# TODO: Send a and receive b with Sendrecv, which does both at once, so the ranks cannot block each
# other. Mind the capital: it hands MPI the array's own memory and finds the type from the dtype,
# where sendrecv would send a pickled copy.

print(f"Rank {rank} b:", *(f"({z.real:g},{z.imag:g})" for z in b))
