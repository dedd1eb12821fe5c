# A column has gaps.
# ranks=2 verdict=crashed kind=crash hint=ascontiguousarray
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Bcast(np.zeros((3, 3))[:, 1]) # FAULT
