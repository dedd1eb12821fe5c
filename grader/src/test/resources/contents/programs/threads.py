"""Each rank sends from one thread while another waits to receive, so that calls overtake each other."""

import threading

from mpi4py import MPI

world = MPI.COMM_WORLD
other = 1 - world.rank
waiting = threading.Thread(target=lambda: [world.recv(source=other) for _ in range(20)])
waiting.start()
for step in range(20):
    world.ssend(100 + step, dest=other, tag=step)
waiting.join()
