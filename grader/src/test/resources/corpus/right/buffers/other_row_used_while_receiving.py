# The first row is being received, and the second is read.
# ranks=2 verdict=passed
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
grid = np.ones((2, 2))
request = world.Irecv(grid[0], source=1 - rank)
world.Send(grid[1], dest=1 - rank)
print(grid[1].sum())
request.Wait()
