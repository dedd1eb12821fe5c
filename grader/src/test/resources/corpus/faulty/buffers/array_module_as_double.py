# An array of C floats is named MPI.DOUBLE.
# ranks=2 verdict=mpi_error kind=wrong_element_type
from array import array

from mpi4py import MPI

world = MPI.COMM_WORLD
world.Bcast([array("f", [1, 2]), MPI.DOUBLE]) # FAULT
