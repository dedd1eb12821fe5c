title: Pass a record around the ring as a struct type
number: 5
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [1, 2, 5, 8]
aliases: [struct, derived-struct, type-struct, struct-datatype, struct-ring]
# contiguous-type prints the same line, and other exercises may make a struct type, so it takes both.
tellTales:
  - - '(?<![A-Z_])PE(?! ?world)(?s:.{0,80})(Sum|sum ?[=:]|SUM ?[=:])'
    - '(?i)(create|type)_?struct\s*\(|(extends|new)\s+(mpi\.)?Struct\b|(?<!array)[(\[]\s*["'']f["'']\s*[,\]]'
  # With another line, the call is enough unless there is a sign of another exercise.
  - - '(?i)(create|type)_?struct\s*\('
    - '(?i)\A(?!(?s:.*)(?:received elements|[ "]b:[ "]|complex|cmplx|destination|coords|sub_comm|_contiguous))'

let:
  isRecord: t -> t.kind == 'struct' && t.ints == 1 && t.floats == 1 && t.values == 2
  oneRecord: data -> data.count == 1 && isRecord(data.type)
  steps: filter(messages, m -> oneRecord(m.sent) && isRecord(m.received.type) && contains([1, size - 1], (m.to - m.from) % size))
  jointSteps: filter(collectives, c -> c.betweenNeighbours && oneRecord(c.sent))
  learners: map([1, 10], factor -> learnSum(range(size), map(range(size), r -> factor * r), steps, jointSteps))
  leftOut: filter(range(size), r -> !all(learners, ranks -> contains(ranks, r)))

lines:
  - format: "PE{rank}:\tSum = {intSum}\t{floatSum}"
    oneFor: { rank: range(size) }
    hint: Every rank prints one line, with its rank and both sums.
    expect:
      - field: intSum
        equals: sum(range(size))
        hint: In each step, pass on the record that you received in the step before, so that every record is added exactly once.
      - field: floatSum
        equals: 10 * sum(range(size))
        hint: The float starts as 10 times the rank. It arrives only if its displacement and type match the record in memory.

requires:
  - title: A struct type of one int and one 32-bit float is committed
    holds: any(types, isRecord)
    found: The types committed are {distinct(types.name)}.
    hint: Make it with Type_create_struct (Create_struct in Python, createStruct or mpi.Struct in Java), and commit it.
  - title: The ring's sends and receives use the struct type, all the way round
    holds: goesAround(range(size), steps, jointSteps)
    found: >-
      {count(messages)} messages are sent as {distinct(messages.sent.description)} and received as
      {distinct(messages.received.description)}. Going round takes {size - 1} steps on each rank.
    hint: Pass the records all the way round, and give both the send and the receive a count of 1 and your type.
  - title: Both sums come from the records that the ring's messages carry
    holds: leftOut == []
    found: >-
      Rank {leftOut[0]} receives {slice(filter(steps, m -> m.to == leftOut[0]).sent.text, 0, 8)},
      from which it cannot learn both sums.
    hint: Send your own record first, and then pass on what you received, or running totals. Print the sums of what arrives.
