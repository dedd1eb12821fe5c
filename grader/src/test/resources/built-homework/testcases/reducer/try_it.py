import numpy as np
from mpi4py import MPI
from wrapper import Reducer

world = MPI.COMM_WORLD
world.Barrier()
print(f"rank {world.rank}: least {Reducer(world).least(np.array([9 - world.rank]))[0]}")
