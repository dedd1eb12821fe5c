# Every rank names a float64 array MPI.INT.
# ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI.DOUBLE
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Bcast([np.ones(4), MPI.INT]) # FAULT
