# The array lies in memory by columns. It is legal, so it is a note.
# ranks=2 verdict=passed kind=array_order hint=ascontiguousarray
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
if rank == 0:
    world.Send(np.arange(6.0).reshape(2, 3).T, dest=1) # FAULT
else:
    world.Recv(np.zeros((3, 2)), source=0)
