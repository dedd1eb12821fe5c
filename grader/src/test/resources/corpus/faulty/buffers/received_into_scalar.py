# An element of an array is a copy.
# ranks=2 verdict=crashed kind=crash hint=a[0:1]
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Allreduce(np.ones(1), np.zeros(2)[0]) # FAULT
