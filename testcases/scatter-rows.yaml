title: Scatter the rows of a matrix
number: 8
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [1, 2, 4, 7]
aliases: [scatter, scatter-matrix, matrix-scatter, row-scatter]
tellTales:
  - '(?i)received elements'

let:
  scatters: filter(collectives, c -> contains(['Scatter', 'Scatterv'], c.name) && c.root == 0 && c.comm.size == size)
  rowOf: r -> range(r * size + 1, r * size + size + 1)
  givenTo: r -> flatten(map(scatters, c -> filter(c.parts, p -> contains(p.to, c.comm.members[r])).sent))
  # Rank 0 may keep its own row, unless it is the only one.
  receivers: "size == 1 ? [0] : range(1, size)"
  leftOut: filter(receivers, r -> !carries(givenTo(r), rowOf(r)))
  # mpi4py scatters the length of each pickle first, which would only puzzle a student.
  withoutLengths: given -> filter(given, row -> row.rawBytes > 0 || sum(given.rawBytes) == 0)

lines:
  - format: "Process {rank} received elements: {row...}"
    oneFor: { rank: range(size) }
    hint: Every rank prints the row that it received, on one line.
    expect:
      - field: row
        equals: rowOf(rank)
        hint: >-
          The count is what each rank gets: one row. MPI needs the matrix as one flat block, so do not allocate
          the rows one by one.

requires:
  - title: Rank 0 scatters a row to each rank
    holds: any(scatters, c -> c.carriesData)
    found: The collectives called are {distinct(collectives.name)}.
    hint: Every rank calls Scatter or Scatterv, with rank 0 as the root.
  - title: The scatter gives each rank the row that it prints
    holds: leftOut == []
    found: Rank {leftOut[0]} is given {slice(withoutLengths(givenTo(leftOut[0])).text, 0, 8)}, and its row is {rowOf(leftOut[0])}.
    hint: Fill the matrix on rank 0 before the scatter, and print the row that arrives.
  # Rows that cannot be decoded must at least differ.
  - title: The scatter gives each rank a row of its own
    holds: >-
      !any(givenTo(size - 1), row -> row.encoded)
      || count(distinct(map(receivers, r -> givenTo(r).hex))) == count(receivers)
    found: Several ranks are given the same bytes.
    hint: Fill the matrix on rank 0 before the scatter, and print the row that arrives.
