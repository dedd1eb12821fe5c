"""The programs of scaling.c, but for the hybrid one."""

import sys

import numpy as np
from mpi4py import MPI

ITEMS, TASKS, STEPS, SMALL_STEPS, WIDTH = 64, 992, 200, 4000, 512
world = MPI.COMM_WORLD
rank, size = world.rank, world.size
token, total = np.zeros(1, np.intc), np.zeros(1, np.intc)


def work(turns):
    value = 0
    for turn in range(turns):
        value = (value * 31 + turn) % 1000003


def pipeline(turns, items):
    for _ in range(items):
        if rank > 0:
            world.Recv(token, rank - 1)
        work(turns // items // size)
        if rank + 1 < size:
            world.Send(token, rank + 1)


def workers(turns):
    status = MPI.Status()
    for task in range(TASKS + size - 1 if rank == 0 else 0):
        if size == 1:
            work(turns // TASKS * (task % 3 + 1) // 2)
        else:
            world.recv(status=status)
            world.send(task, status.source)
    while rank > 0:
        world.send(None, 0)
        task = world.recv(source=0)
        if task >= TASKS:
            break
        work(turns // TASKS * (task % 3 + 1) // 2)


def stencil(turns):
    rows, up, down = turns * 20 // STEPS // WIDTH // size, (rank - 1) % size, (rank + 1) % size
    grid = np.zeros((rows + 2, WIDTH))
    for _ in range(STEPS):
        world.Sendrecv(grid[1], up, 0, grid[-1], down, 0)
        world.Sendrecv(grid[-2], down, 1, grid[0], up, 1)
        for row in range(1, rows + 1, 4):
            middle = grid[row : row + 4]
            middle[:, 1:-1] = (middle[:, :-2] + middle[:, 2:] + grid[row - 1, 1:-1] + 1) / 4


def latency(turns):
    for _ in range(SMALL_STEPS):
        work(turns // SMALL_STEPS // 10 // size)
        world.Allreduce(token, total)


patterns = {
    "balanced": lambda turns: work(turns // size),
    "unbalanced": lambda turns: work(turns // size * 2 * (rank + 1) // (size + 1)),
    "serial": lambda turns: pipeline(turns, 1),
    "pipelined": lambda turns: pipeline(turns, ITEMS),
    "workers": workers,
    "stencil": stencil,
    "latency": latency,
}
world.Barrier()
start = MPI.Wtime()
patterns[sys.argv[1]](int(sys.argv[2]))
world.Barrier()
if rank == 0:
    print(MPI.Wtime() - start)
