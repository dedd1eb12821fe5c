# The list is not cut into shares.
# ranks=2 verdict=crashed kind=crash hint=one item for each rank
from mpi4py import MPI

world = MPI.COMM_WORLD
world.scatter([1, 2, 3, 4]) # FAULT
