import numpy as np
from mpi4py import MPI


class Reducer:
    def __init__(self, comm: MPI.Intracomm) -> None:
        self.comm = comm

    def least(self, values: np.ndarray) -> np.ndarray:
        rank, size = self.comm.rank, self.comm.size
        for _ in range(size - 1):
            values = np.minimum(values, self.comm.sendrecv(values, (rank + 1) % size, source=(rank - 1) % size))
        return values
