# Sign, bytes, views and complex numbers are no faults.
# ranks=2 verdict=passed
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Bcast([np.zeros(2, dtype=np.uint32), MPI.INT])
world.Bcast([np.zeros(2), MPI.BYTE])
world.Bcast([np.zeros(2).view(np.int64), MPI.LONG])
world.Bcast([np.zeros(2, dtype=complex), MPI.DOUBLE])
world.Bcast([bytearray(8), MPI.INT])
