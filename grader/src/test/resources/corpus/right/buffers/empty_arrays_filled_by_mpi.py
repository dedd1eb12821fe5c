# Nothing is read before it is set, in any kind of array.
# ranks=2 verdict=passed
import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
assert np.empty(0).size == 0 and np.empty(()).size == 1 and np.empty(1, dtype=object)[0] is None
got = np.empty_like(np.ones((2, 3), order="F"))
request = world.Irecv(got, source=1 - rank)
print(got.shape, len(got))
world.Send(np.ones((2, 3), order="F"), dest=1 - rank)
request.Wait()
assert got.sum() == 6
