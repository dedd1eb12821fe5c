"""life: Play the Game of Life with the rows shared out.

Rank 0 reads "ROWS COLS STEPS" from standard input, and then the board: a line for each row,
with # alive and . dead. The board is a torus: its last row touches its first, and its last
column its first. In each step, a cell with three live neighbours lives, one with two stays as
it is, and any other dies. Print the last board in the same form, in order. Lines with any other
character are your own.

ROWS is at least the number of ranks, and not always a multiple of it.

Graded, for any number of ranks:
  - the printed board;
  - the ranks exchange border rows as the steps go, and not the whole board.

Check your work with: grade.sh check life.py
"""

import sys

import numpy as np
import numpy.typing as npt
from mpi4py import MPI

Cells = npt.NDArray[np.int8]

world = MPI.COMM_WORLD
rank = world.Get_rank()
size = world.Get_size()


def with_borders(own: Cells) -> Cells:
    """This rank's rows, between a row of the rank above and a row of the rank below."""
    above, below = (rank - 1) % size, (rank + 1) % size
    top, bottom = np.zeros_like(own[0]), np.zeros_like(own[0])
    # TODO: Send the first row to the rank above and the last to the rank below, and fill top and
    # bottom. If every rank sends before it receives, they all wait: Sendrecv does both.
    # BEGIN SOLUTION
    world.Sendrecv(own[0], dest=above, recvbuf=bottom, source=below)
    world.Sendrecv(own[-1], dest=below, recvbuf=top, source=above)
    # END SOLUTION
    return np.vstack([top, own, bottom])


def advance(cells: Cells) -> Cells:
    """All rows but the first and the last, one step on."""
    inner = cells[1:-1]
    # TODO: Count each cell's live neighbours, and apply the rules. np.roll wraps around.
    # BEGIN SOLUTION
    columns = cells[:-2] + inner + cells[2:]
    around = np.roll(columns, 1, axis=1) + columns + np.roll(columns, -1, axis=1) - inner
    inner = ((around == 3) | ((around == 2) & (inner == 1))).astype(np.int8)
    # END SOLUTION
    return inner


steps, board = 0, np.zeros((0, 0), dtype=np.int8)
if rank == 0:
    words = sys.stdin.read().split()
    steps = int(words[2])
    board = np.array([[mark == "#" for mark in row] for row in words[3:]], dtype=np.int8)

# TODO: Tell every rank the number of steps, hand out the rows (np.array_split cuts the board up),
# take the steps, and collect the rows in board on rank 0.
# BEGIN SOLUTION
steps = world.bcast(steps)
own = world.scatter(np.array_split(board, size))
for _ in range(steps):
    own = advance(with_borders(own))
blocks = world.gather(own)
if rank == 0:
    board = np.vstack(blocks)
# END SOLUTION

if rank == 0:
    for row in board:
        print("".join("#" if alive else "." for alive in row))
