# Five values do not divide among two ranks.
# ranks=2 verdict=crashed kind=crash hint=Scatterv
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Scatter(np.zeros(5), np.zeros(2)) # FAULT
