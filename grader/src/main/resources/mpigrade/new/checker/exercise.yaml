# Every key is described in docs/homework.md and docs/exercise-format.md of the grader.
title: Find a divisor
ranks:
  - { count: [1, 3], arguments: [1001] }
  - { count: 4, arguments: [20677] }
hiddenRanks:                # graded, but left out of a handout, with its input
  - { count: 5, arguments: [47027] }

outputs:
  - checker: check.py       # in testcases/@ID@.grading/; there are several right answers, so a program decides

requires:
  - title: The ranks pool what they have found
    holds: size == 1 || any(collectives, c -> c.carriesData) || contains(messages.from + messages.to, rank)
