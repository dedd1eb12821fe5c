title: Broadcast over a hypercube
number: 7
points: 10
ranks: [2, 4, 8, 16]
allows:
  title: a power of two, at least 2
  holds: size >= 2 && (size & (size - 1)) == 0
aliases: [hypercube, hypercube-bcast, cube-broadcast, one-to-all, one-to-all-broadcast]
tellTales:
  - ['(?i)["'']rank\b(?s:.{0,80})\bdestination\b', '(?i)\bdata ?:']

let:
  senderTo: r -> r & (r - 1)
  # Pickled, eight ints take at least 20 bytes, and a lone int or None takes 5.
  tree: filter(messages, m -> m.to > 0 && m.from == senderTo(m.to) && (m.sent.ints == 8 || m.sent.rawBytes >= 20))
  # Contents are not recorded, so the data is known by its size: 31 and 32 bytes are a pickled tuple and list.
  # Gathering it to one rank for printing spreads nothing.
  shortCuts: >-
    filter(collectives, c -> !contains(['Gather', 'Gatherv', 'Reduce'], c.name) && c.comm.size > 1
      && (c.sent.ints == 8 || contains([31, 32] + tree.sent.bytes, c.sent.rawBytes)))

lines:
  - format: "rank {sender} destination {destination}"
    oneFor: { destination: "range(1, size)" }
    hint: Every rank but 0 is a destination once. Only the sender prints this line, and only when it sends.
    expect:
      - field: sender
        equals: senderTo(destination)
        hint: Start with the highest dimension, so that rank 0 first sends to rank size / 2.
  - format: "rank {rank} data: {data...}"
    oneFor: { rank: range(size) }
    hint: At the end, every rank prints the eight ints that it holds, on one line.
    expect:
      - field: data
        equals: range(1, 9)
        hint: >-
          Send all eight ints, and only once you have received them.
          In C, an array parameter X is already a pointer, so pass X and not &X.

requires:
  - title: Each rank but 0 receives the eight ints in one message along the hypercube
    holds: rank == 0 || contains(tree.to, rank)
    found: >-
      Rank {rank} should hear from rank {senderTo(rank)}. It receives {filter(messages, m -> m.to == rank).sent.description}
      from the ranks {filter(messages, m -> m.to == rank).from}.
    hint: Make each send that you print, with all eight ints in it.
  - title: No collective moves the data
    holds: shortCuts == []
    found: The program calls {shortCuts[0].name} with {shortCuts[0].sent.description}.
    hint: The sends and receives are the broadcast. Remove the collective.
