title: Sum within each part of a split communicator
number: 1
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [6, 8, 9, 12]
allows: { title: at least 3, holds: size >= 3 }
aliases: [communicator-split, split-comm, sub-comm, subcommunicators, thirds]
tellTales:
  - 'in sub_comm(\\n|%n)?["'']'
  - ['(?i)PE world', SumA, SumB]

# The student chooses the parts, so everything follows from the colours printed.
let:
  partOf: r -> filter(printed, line -> line.color == printed[r].color).world
  sizes: map(distinct(printed.color), color -> count(printed, line -> line.color == color))
  made: filter(communicators, c -> !contains(['world', 'self'], c.original.madeBy))
  jointOn: part -> filter(collectives, c -> c.comm.members == part)
  learners: (part, values) -> learnSum(part, values, filter(messages, m -> m.comm.members == part), jointOn(part))
  # A rank whose line another prints need not know the sums.
  suffice: (part, ranks) -> ranks != [] && all(part, r -> contains(ranks, r) || !contains(printed[r].printedBy, r))
  # Gathered world ranks come in the order of the new ranks, and so give both sums.
  gathers: part -> filter(jointOn(part), c -> contains(['Allgather', 'Allgatherv'], c.name))
  isSummed: >-
    part -> suffice(part, learners(part, part))
      && (suffice(part, learners(part, range(count(part)))) || suffice(part, learnSum(part, part, [], gathers(part))))
  unsummed: filter(distinct(map(range(size), partOf)), part -> !isSummed(part))

lines:
  - name: printed
    format: "PE world: {world}, color={color} sub: {sub}, SumA= {SumA}, SumB= {SumB} in sub_comm"
    oneFor: { world: range(size) }
    hint: Every rank prints one line, which starts with its rank in the world.
    let: { part: partOf(world) }
    expect:
      - title: There are two colours, and one of them has a third of the ranks
        holds: count(sizes) == 2 && any(sizes, n -> n == floor(size / 3) || n == ceil(size / 3))
        found: The colours {distinct(printed.color)} have {sizes} ranks.
        hint: Work the colour out from the rank and the size. You may round the third up or down.
      - field: sub
        equals: indexOf(part, world)
        hint: Ask the new communicator for the rank. To keep the order, split with equal keys, or with the world rank as the key.
      - field: SumA
        equals: sum(part)
        hint: SumA adds up the world ranks of this part only. Use Allreduce with the sum operator on the new communicator.
      - field: SumB
        equals: sum(range(count(part)))
        hint: SumB adds up the new ranks of this part only. Use Allreduce with the sum operator on the new communicator.

requires:
  - title: Each part has a communicator of its own
    holds: contains(made.members, partOf(rank))
    found: Rank {rank}'s part is {partOf(rank)}. The communicators made have the members {distinct(made.members)}.
    hint: Split the world with the colour that you print.
  # mpi4py's allreduce is a broadcast on a duplicate, among other calls. A rank alone has nothing to exchange.
  - title: A collective carries data on each part's communicator
    holds: >-
      count(partOf(rank)) == 1
      || contains(filter(collectives, c -> c.carriesData).comm.members, partOf(rank))
    hint: Let Allreduce on the new communicator compute the sums. A barrier carries no data.
  - title: SumA and SumB come from the data that each part's communicator carries
    holds: unsummed == []
    found: >-
      The ranks {unsummed[0]} cannot learn both sums from what they exchange. Their collectives carry
      {slice(flatten(jointOn(unsummed[0]).parts).sent.text, 0, 8)}.
    hint: Give Allreduce this rank's world rank for SumA, and its new rank for SumB, and print what it returns.
