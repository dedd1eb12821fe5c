# Every key is described in docs/homework.md and docs/exercise-format.md of the grader.
title: Double the numbers in a binary file
ranks: [1, 3, 4]
hiddenRanks:                # graded, but left out of a handout, with its input
  - { count: 5, arguments: [1001, in.bin, out.bin] }

arguments: [100, in.bin, out.bin]
generator: generate.py      # in testcases/@ID@.grading/; gets a seed and the arguments, and writes in.bin

outputs:
  - file: out.bin
    compare: int32          # or float64, bytes, picture, lines, ...
    as: reference
    hint: Each rank writes its part at the offset from which it read.

requires:
  - title: The file is written with MPI-IO
    holds: contains(calls.name, 'File_open')
