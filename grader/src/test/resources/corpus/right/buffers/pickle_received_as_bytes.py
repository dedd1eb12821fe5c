# The receiver asks for the pickle's bytes.
# ranks=2 verdict=passed
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
if rank == 0:
    world.send([4, 5], dest=1)
else:
    world.Recv(bytearray(100), source=0)
