"""mandelbrot: Draw the Mandelbrot set, and draw it fast.

The program is called as: mandelbrot WIDTH HEIGHT LIMIT OUT

Pixel (x, y) stands for c = (-2 + 3x/WIDTH) + (-1.5 + 3y/HEIGHT)i. From z = 0, count the steps of
z <- z*z + c that are taken while |z|^2 < 4, up to LIMIT. Write the counts modulo 256 to OUT, as a
binary PGM (P5, maximum 255), row 0 first.

Graded, for any number of ranks:
  - the picture, in which one pixel in 200 may differ (5 points);
  - the speed-up on 8 ranks, if the pictures are right (5 points): all for 6 or more, none for 1.5.
Rows through the middle of the set take far longer than those at its edge. The grader works out how
long your run would take with a core for each rank, so you do not need eight cores.

Check your work with: grade.sh check mandelbrot.py
See how it scales with: grade.sh run mandelbrot.py --ranks 1,2,4,8 --arg 400 --arg 300 --arg 500 --arg out.pgm
"""

import sys

from mpi4py import MPI


def steps(real: float, imaginary: float, limit: int) -> int:
    a = b = 0.0
    count = 0
    while count < limit and a * a + b * b < 4:
        a, b = a * a - b * b + real, 2 * a * b + imaginary
        count += 1
    return count


def draw_row(y: int, width: int, height: int, limit: int) -> bytes:
    return bytes(steps(-2 + 3 * x / width, -1.5 + 3 * y / height, limit) % 256 for x in range(width))


world = MPI.COMM_WORLD
rank, size = world.Get_rank(), world.Get_size()
width, height, limit = (int(word) for word in sys.argv[1:4])
picture = [bytes(width)] * height

# TODO: Share the rows out so that every rank has about as much to do, draw them with draw_row,
# and bring them together in rank 0's picture.

if rank == 0:
    with open(sys.argv[4], "wb") as out:
        out.write(b"P5\n%d %d\n255\n" % (width, height) + b"".join(picture))
