# The root pickles, and the other rank fills an array.
# ranks=2 verdict=mpi_error kind=collective_mismatch hint=same spelling
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
if rank == 0:
    world.bcast(np.ones(3)) # FAULT
else:
    world.Bcast(np.zeros(3)) # FAULT
