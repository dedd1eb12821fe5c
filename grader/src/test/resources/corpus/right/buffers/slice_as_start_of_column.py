# The slice is short, and its array is long enough.
# ranks=2 verdict=passed
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
grid = np.zeros((3, 3))
column = MPI.DOUBLE.Create_vector(3, 1, 3).Commit()
world.Bcast([grid[0, 2:], 1, column])
