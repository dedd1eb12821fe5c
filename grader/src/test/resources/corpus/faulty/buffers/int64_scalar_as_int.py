# A 64-bit numpy scalar is sent as MPI.INT.
# ranks=2 verdict=mpi_error kind=wrong_element_type hint=int32
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
if rank == 0:
    world.Send([np.arange(3).sum(), 1, MPI.INT], dest=1) # FAULT
else:
    world.Recv(np.zeros(1, dtype="i"), source=0)
