# The pickle is larger than irecv's own buffer.
# ranks=2 verdict=mpi_error kind=truncation hint=bytearray
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
if rank == 0:
    world.send(bytes(100_000), dest=1)
else:
    world.irecv(source=0).wait() # FAULT
