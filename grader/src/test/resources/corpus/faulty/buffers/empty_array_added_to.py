# numpy.empty is taken for numpy.zeros.
# ranks=2 verdict=mpi_error kind=uninitialized_memory hint=numpy.empty
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
sums, totals = np.empty(2), np.zeros(2)
sums += rank
world.Allreduce(sums, totals) # FAULT
print(totals)
