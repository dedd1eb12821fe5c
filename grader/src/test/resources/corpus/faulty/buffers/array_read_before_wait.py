# The sum is taken before the wait.
# ranks=2 verdict=mpi_error kind=buffer_in_use
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
got = np.zeros(2, dtype="i")
request = world.Irecv(got, source=1 - rank)
world.Send(np.ones(2, dtype="i"), dest=1 - rank)
total = got.sum() # FAULT
request.Wait()
