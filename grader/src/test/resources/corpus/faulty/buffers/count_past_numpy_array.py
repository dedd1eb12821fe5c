# The count is more than the array holds.
# ranks=2 verdict=mpi_error kind=buffer_too_short
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Bcast([np.zeros(3), 4, MPI.DOUBLE]) # FAULT
