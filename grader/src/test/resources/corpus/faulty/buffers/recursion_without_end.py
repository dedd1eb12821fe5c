# The recursion has no end.
# ranks=2 verdict=crashed kind=stack_overflow
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
def depth(level: int) -> int:
    return depth(level + 1) # FAULT


depth(rank)
