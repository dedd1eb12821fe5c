title: Estimate pi with messages to rank 0
ranks: [3]
arguments: [10000]
lines:
  - format: "pi is about {estimate}"
    expect: [{ field: estimate, equals: pi(), within: 1e-4 }]
forbids: [Reduce, Allreduce]
requires:
  - title: Each other rank sends to rank 0
    holds: rank == 0 || any(messages, m -> m.from == rank && m.to == 0)
