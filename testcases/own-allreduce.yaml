title: Write your own allreduce
number: 12
points: 10
diagnoses: { wrong_element_type: 0.2 }
# The argument is the seed from which the driver makes the values.
ranks: [1, 2, 5, 8]
arguments: [2024]
hiddenRanks: [{ count: 13, arguments: [7919] }]
aliases: [my-allreduce]
tellTales:
  - '(def|void)\s+(own_allreduce|ownAllreduce)\s*\('

build:
  files: [allreduce_driver.c, own_allreduce.h, allreduce_driver.py, AllreduceDriver.java]

let:
  most: 2 * ceil(log2(size))
  # The driver's first call is on the world, and each later one on a communicator of its own.
  parts: filter(communicators, c -> c.madeBy == 'Comm_split')
  onTheWorld: filter(messages, m -> !any(parts, part -> madeFrom(m.comm, part)))
  byCall: "[onTheWorld] + map(parts, part -> filter(messages, m -> madeFrom(m.comm, part)))"
  sends: r -> max(map(byCall, call -> count(call, m -> m.from == r)))
  receives: r -> max(map(byCall, call -> count(call, m -> m.to == r)))
  oneSided: any(calls, c -> contains(['Put', 'Get', 'Accumulate', 'Get_accumulate', 'Win_allocate_shared'], c.name))
  # As the driver makes it for its first call.
  firstValue: r -> ((number(arguments[0]) * 1000 + r + 1) * 48271 % 2147483647 - 1073741824) / 1024

lines:
  - format: "call {call} on rank {rank}, with {members} members and count {length}: sums[{index}] is {actual} and should be {right}"
    oneFor: { call: "range(1, 5)", rank: range(size) }
    hint: The driver prints this line after each call. Your function must return, and leave MPI running.
    expect:
      - title: Every member has the element-wise sum in sums
        holds: actual == right
        found: >-
          In call {call}, with {members} members and {length} values, sums[{index}] is {actual} on world rank {rank},
          and should be {right}.
        hint: >-
          Take the rank and the size from comm, which may be a part of the world and need not have a power of two members.
          Fill sums itself, which starts with other numbers in it; in Python, write sums[:] = ...

forbids:
  - { calls: collectives, hint: Build the sum from sends and receives. }

requires:
  - title: Each rank's values reach every other rank
    holds: pools(range(size), messages, filter(collectives, c -> false)) || oneSided
    hint: Send the values, or partial sums of them, between the members of comm.
  # However the sums are formed, some rank must begin by sending its own values as they are.
  - title: The sums come from what the messages carry
    holds: size == 1 || oneSided || any(range(size), r -> carries(filter(onTheWorld.sent, p -> p.whole), [firstValue(r)]))
    found: In the first call, the messages hold {slice(onTheWorld.sent.text, 0, 3)}, and no rank's own values.
    hint: Send the values, or partial sums of them, between the members of comm.
  - title: In one call, no rank sends or receives more than 2 * ceil(log2(n)) messages
    holds: sends(rank) <= most && receives(rank) <= most
    cost: 0.4
    found: In one call, rank {rank} sends up to {sends(rank)} and receives up to {receives(rank)}. The limit is {most} of each.
    hint: Add the values up along a tree and pass the sum down again, or exchange with partners at doubling distances.
