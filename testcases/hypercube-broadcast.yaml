title: Broadcast over a hypercube
number: 7
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [2, 4, 8, 16]
allows:
  title: a power of two, at least 2
  holds: size >= 2 && (size & (size - 1)) == 0
aliases: [hypercube, hypercube-bcast, cube-broadcast, one-to-all, one-to-all-broadcast]
tellTales:
  - ['(?i)["'']rank\b(?s:.{0,80})\bdestination\b', '(?i)\bdata ?:']

let:
  senderTo: r -> r & (r - 1)
  values: range(1, 9)
  # Ints may also travel pickled, packed or as text.
  mayHoldInts: payload -> payload.ints >= 8 || payload.rawBytes + payload.chars > 0
  heard: r -> filter(messages, m -> m.to == r)
  along: r -> filter(heard(r), m -> m.from == senderTo(r) && mayHoldInts(m.sent))
  # Long and unsampled messages come last, since they may leave the question to a person.
  oneHoldsAll: >-
    sent -> any(sent, m -> m.sent.whole && carries(m.sent, values))
      || carries(filter(sent, m -> !m.sent.whole).sent, values)
  hadReached: (r, time) -> r == 0 || oneHoldsAll(filter(along(r), m -> m.receivedAt < time))
  # Data that cannot be decoded is known by being what the first message holds.
  isTheData: payload -> payload.numbers == values || (payload.encoded && contains(along(1).sent.hex, payload.hex))
  # Gathering it to one rank for printing spreads nothing.
  spreading: filter(collectives, c -> !contains(['Gather', 'Gatherv', 'Reduce'], c.name) && c.comm.size > 1)
  shortCuts: filter(spreading, c -> any(c.parts.sent, isTheData))
  unseen: filter(flatten(spreading.parts).sent, payload -> payload.ints == 8 && !payload.sampled)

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
        equals: values
        hint: >-
          Send all eight ints, and only once you have received them.
          In C, an array parameter X is already a pointer, so pass X and not &X.

requires:
  - title: Each rank but 0 receives the eight ints in one message along the hypercube
    holds: rank == 0 || oneHoldsAll(along(rank))
    found: >-
      Rank {rank} should hear from rank {senderTo(rank)}. It receives {slice(heard(rank).sent.description, 0, 8)}
      from the ranks {slice(heard(rank).from, 0, 8)}, holding {slice(heard(rank).sent.text, 0, 8)}.
    hint: Make each send that you print, with all eight ints in it, and print the ints that arrive.
  - title: A rank passes the ints on only once it has received them
    holds: rank == 0 || oneHoldsAll(filter(along(rank), m -> hadReached(m.from, m.sentAt)))
    found: Rank {senderTo(rank)} sends to rank {rank} before the ints have reached it.
    hint: Only rank 0 starts with the ints. Every other rank receives them first.
  - title: No collective moves the data
    holds: shortCuts == [] && !carries(unseen, values)
    found: The program calls {shortCuts[0].name} with the eight ints.
    hint: The sends and receives are the broadcast. Remove the collective.
