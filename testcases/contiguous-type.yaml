title: Pass a pair around the ring as a contiguous type
number: 4
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [1, 2, 5, 8]
aliases: [contiguous, derived-contiguous, type-contiguous, contiguous-datatype, contiguous-ring]
# struct-type prints the same line, and other exercises may make a contiguous type, so it takes both.
tellTales:
  - - '(?<![A-Z_])PE(?! ?world)(?s:.{0,80})(Sum|sum ?[=:]|SUM ?[=:])'
    - '(?i)(create|type)_?contiguous\s*\(|(?<!array)[(\[]\s*["'']j["'']\s*[,\]]'
  # With another line, the call is enough unless there is a sign of another exercise.
  - - '(?i)(create|type)_?contiguous\s*\('
    - '(?i)\A(?!(?s:.*)(?:received elements|[ "]b:[ "]|complex|cmplx|destination|coords|sub_comm|_struct))'

let:
  isPair: t -> t.kind == 'contiguous' && t.ints == 2 && t.values == 2
  onePair: data -> data.count == 1 && isPair(data.type)
  steps: filter(messages, m -> onePair(m.sent) && isPair(m.received.type) && contains([1, size - 1], (m.to - m.from) % size))
  jointSteps: filter(collectives, c -> c.betweenNeighbours && onePair(c.sent))
  learners: map([1, 10], factor -> learnSum(range(size), map(range(size), r -> factor * r), steps, jointSteps))
  leftOut: filter(range(size), r -> !all(learners, ranks -> contains(ranks, r)))

lines:
  - format: "PE{rank}:\tSum = {firstSum}\t{secondSum}"
    oneFor: { rank: range(size) }
    hint: Every rank prints one line, with its rank and both sums.
    expect:
      - field: firstSum
        equals: sum(range(size))
        hint: In each step, pass on the pair that you received in the step before, so that every pair is added exactly once.
      - field: secondSum
        equals: 10 * sum(range(size))
        hint: The second int starts as 10 times the rank. It arrives only if the type covers two ints of the buffer's own size.

requires:
  - title: A contiguous type of two ints is committed
    holds: any(types, isPair)
    found: The types committed are {distinct(types.name)}.
    hint: Make it with Type_contiguous (Create_contiguous in Python, createContiguous in Java), and commit it.
  - title: The ring's sends and receives use the contiguous type, all the way round
    holds: goesAround(range(size), steps, jointSteps)
    found: >-
      {count(messages)} messages are sent as {distinct(messages.sent.description)} and received as
      {distinct(messages.received.description)}. Going round takes {size - 1} steps on each rank.
    hint: Pass the pairs all the way round, and give both the send and the receive a count of 1 and your type.
  - title: Both sums come from the pairs that the ring's messages carry
    holds: leftOut == []
    found: >-
      Rank {leftOut[0]} receives {slice(filter(steps, m -> m.to == leftOut[0]).sent.text, 0, 8)},
      from which it cannot learn both sums.
    hint: Send your own pair first, and then pass on what you received, or running totals. Print the sums of what arrives.
