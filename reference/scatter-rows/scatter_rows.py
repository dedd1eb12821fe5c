"""scatter-rows: Scatter the rows of a matrix.

With n ranks, rank 0 builds an n x n matrix that holds 1 to n * n, row by row, and scatters it
so that rank r gets row r.

Every rank prints its row. Rank 0 may print the matrix first. With 4 ranks, rank 2 prints

    Process 2 received elements: 9 10 11 12

Graded, for any number of ranks:
  - the printed lines, which must come from what the scatter carries;
  - the rows travel in a scatter (or a scatterv) whose root is rank 0.

Check your work with: grade.sh check scatter_rows.py
"""

import numpy as np
from mpi4py import MPI

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()

matrix = None
if rank == 0:
    # TODO: Build the matrix as a numpy array with the same dtype as row. MPI reads one flat block
    # of memory, and numpy keeps a matrix that way, row after row; a list of lists is no such block.
    # BEGIN SOLUTION
    matrix = np.arange(1, size * size + 1, dtype=np.intc).reshape(size, size)
    # SKELETON: pass  # replace this line
    # END SOLUTION

row = np.zeros(size, dtype=np.intc)
# TODO: Hand out the rows with Scatter. Every rank calls it, the root too, and only the root's
# matrix is read.
# BEGIN SOLUTION
world.Scatter(matrix, row, root=0)
# END SOLUTION

print(f"Process {rank} received elements:", *row)
