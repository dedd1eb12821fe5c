title: Sum the ranks around a Cartesian ring
number: 2
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [1, 2, 5, 8]
aliases: [cartesian-ring, ring-cart, ring-topology, topology-ring, cart-1d]
tellTales:
  - ['(?i)world rank ?=', '(Node|NODE)\b|["'']node\b']

let:
  grids: filter(communicators, c -> c.dims != [])
  rings: filter(grids, c -> c.dims == [size] && c.periods == [true])
  used: >-
    filter(rings, ring -> goesAround(
      ring.members,
      filter(messages, m -> madeFrom(m.comm, ring)),
      filter(collectives, c -> madeFrom(c.comm, ring))))
  isStep: m -> contains([1, size - 1], (indexOf(m.comm.members, m.to) - indexOf(m.comm.members, m.from)) % size)
  steps: ring -> filter(messages, m -> madeFrom(m.comm, ring) && isStep(m))
  learners: >-
    (ring, values) -> learnSum(
      ring.members, values, steps(ring), filter(collectives, c -> c.betweenNeighbours && madeFrom(c.comm, ring)))
  # The ranks may be counted from 1 on the way.
  summed: filter(used, ring -> any([range(size), range(1, size + 1)], values -> count(learners(ring, values)) == size))
  leftOut: filter(used[0].members, r -> !contains(learners(used[0], range(size)), r))

lines:
  - name: printed
    format: "Node {node}:\tSum = {sum}, Coords = {coords}, world rank = {world}"
    oneFor: { node: range(size) }
    hint: Every rank prints one line, in which Node is its rank in the Cartesian communicator.
    expect:
      - field: sum
        equals: sum(range(size))
        hint: In each step, pass on what you received in the step before, so that every rank is added exactly once.
      - field: coords
        equals: node
        hint: Ask the Cartesian communicator for the coordinates of this rank.
      # MPI may reorder, so a node need not have the world rank of the same number.
      - title: Each world rank appears once
        holds: sort(printed.world) == range(size)
        found: The world ranks printed are {printed.world}.
        hint: Print the rank that this process has in the world communicator.

requires:
  - title: A periodic Cartesian topology of one dimension holds all the ranks
    holds: rings != []
    found: The first topology has dims {grids[0].dims} and periods {grids[0].periods}.
    hint: Make it with Cart_create (Create_cart in Python, createCart in Java), with the size as its one length and the period true.
  - title: The ring's messages travel on the Cartesian communicator, all the way round
    holds: used != []
    found: >-
      Messages on it: {count(messages, m -> any(rings, ring -> madeFrom(m.comm, ring)))}.
      Messages in all: {count(messages)}. Going round takes {size - 1} steps between neighbours on each rank.
    hint: Pass the values from neighbour to neighbour all the way round, on the communicator that has the topology.
  - title: The sum comes from what the ring's messages carry
    holds: summed != []
    found: >-
      Rank {leftOut[0]} receives {slice(filter(steps(used[0]), m -> m.to == leftOut[0]).sent.text, 0, 8)},
      from which it cannot learn the sum of the ranks.
    hint: Send your own rank first, and then pass on what you received, or a running total. Print the sum of what arrives.
  - title: The topology allows reordering
    holds: any(summed, ring -> ring.reorder)
    cost: 0.2
    hint: Set reorder to true, and then ask the new communicator for the rank.
