# A pickled list fits the array that Recv offers.
# ranks=2 verdict=mpi_error kind=type_mismatch hint=pair send with recv
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
if rank == 0:
    world.send([4, 5], dest=1)
else:
    world.Recv(np.zeros(32), source=0) # FAULT
