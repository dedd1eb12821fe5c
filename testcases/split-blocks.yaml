title: Split the world into blocks of four
number: 6
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [3, 6, 8, 9]
aliases: [blocks, block-split, comm-split-blocks, blocks-of-four]
tellTales:
  - '(?i)old rank ?/ ?size'
  # The heading is optional, so also the line's own punctuation: / => / /
  - '[^/\n]/[^/\n]{1,40}=>[^/]{1,60}/[^/]{1,60}/[^/]'

let:
  blockOf: r -> range(r - r % 4, min(r - r % 4 + 4, size))
  made: filter(communicators, c -> !contains(['world', 'self'], c.original.madeBy))

lines:
  - format: "{rank}/{oldSize} => {newRank}/{newSize}/{color}"
    oneFor: { rank: range(size) }
    hint: Every rank prints one line of five numbers, with no words in it.
    expect:
      - field: oldSize
        equals: size
        hint: The second number is the size of the world.
      - field: color
        equals: div(rank, 4)
        hint: Four ranks in a row share a colour, so divide the rank by 4. The remainder would deal them out like cards.
      - field: newSize
        equals: count(blockOf(rank))
        hint: Ask the new communicator for its size. The last block may have fewer than four ranks.
      - field: newRank
        equals: rank % 4
        hint: Ask the new communicator for the rank. Equal keys keep the old order.

requires:
  - title: Each block has a communicator of its own
    holds: contains(made.members, blockOf(rank))
    found: Rank {rank}'s block is {blockOf(rank)}. The communicators made have the members {distinct(made.members)}.
    hint: Split the world with the colour that you print.
