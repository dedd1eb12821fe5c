# A rank polls for a message from one that has finished.
# ranks=2 verdict=deadlock kind=deadlock seconds=3
from mpi4py import MPI

world = MPI.COMM_WORLD
while world.rank == 0 and not world.iprobe(source=1):  # FAULT
    pass
