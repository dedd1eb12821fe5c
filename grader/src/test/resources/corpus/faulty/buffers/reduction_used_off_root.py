# Only the root gets the sum.
# ranks=2 verdict=crashed kind=crash hint=only on the root
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
print(world.reduce(rank) / 2) # FAULT
