# Records go under a type of their own, or as their like members.
# ranks=2 verdict=passed
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
pairs = np.zeros(2, dtype=[("value", "i4"), ("owner", "i4")])
world.Allreduce(MPI.IN_PLACE, [pairs, MPI.TWOINT], op=MPI.MAXLOC)
world.Bcast([pairs, MPI.INT])
