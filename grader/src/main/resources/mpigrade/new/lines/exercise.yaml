# Every key and function is described in docs/exercise-format.md of the grader.
title: Sum the squares of the ranks
points: 10
ranks: [1, 3, 4]
# hiddenRanks: [7]          # graded, but left out of a handout
# arguments: [1000]         # also stdin, and data files in testcases/@ID@/
# tellTales: ['squares =']  # text that identifies a file with another name

lines:
  - format: "Rank {rank}: squares = {total}"
    oneFor: { rank: range(size) }
    expect:
      - field: total
        equals: sum(map(range(size), r -> r * r))
        hint: Each rank contributes its own square, and every rank needs the sum.

requires:
  - title: The ranks pool their values
    holds: pools(range(size), messages, collectives)
    hint: Let MPI add the values up, with Allreduce.
