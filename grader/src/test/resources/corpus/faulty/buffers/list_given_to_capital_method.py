# Bcast does not pickle.
# ranks=2 verdict=crashed kind=crash hint=small letters
from mpi4py import MPI

world = MPI.COMM_WORLD
world.Bcast(5) # FAULT
