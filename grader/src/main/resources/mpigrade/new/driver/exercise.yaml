# Every key is described in docs/builds.md and docs/exercise-format.md of the grader.
title: Pass a value round a ring
ranks: [2, 3, 4]

build:
  files: [@DRIVERS@]  # in testcases/@ID@/; each is built with the student's function in its language

lines:
  - format: "Rank {rank} got {value}"
    oneFor: { rank: range(size) }
    expect:
      - field: value
        equals: 100 + (rank - 1) % size
        hint: The left neighbour of rank 0 is the last rank.

forbids: [collectives]

requires:
  - title: Each rank hears from its left neighbour
    holds: any(messages, m -> m.to == rank && m.from == (rank - 1) % size)
