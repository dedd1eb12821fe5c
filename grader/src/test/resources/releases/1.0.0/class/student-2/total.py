import sys

from mpi4py import MPI


if MPI.COMM_WORLD.rank == 0:
    print("total is", sum(map(int, open("values.txt").read().split())) * int(sys.argv[1]) + int(input()))
