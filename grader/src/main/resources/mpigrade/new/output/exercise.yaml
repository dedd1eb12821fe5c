# Every key is described in docs/homework.md and docs/exercise-format.md of the grader.
title: Square a list of numbers
ranks: [1, 3, 4]
hiddenRanks: [6]            # graded, but left out of a handout, with its input

generator: generate.py      # in testcases/@ID@.grading/; what it prints is the standard input
generatorArguments: [24]    # after the seed, which differs from run to run

outputs:
  - as: reference
    only: '^\s*-?\d+\s*$'   # other lines are the student's own
    hint: Gather the squares in the order of the ranks.

requires:
  - title: Every rank takes part
    holds: size == 1 || any(collectives, c -> c.carriesData) || contains(messages.from + messages.to, rank)
