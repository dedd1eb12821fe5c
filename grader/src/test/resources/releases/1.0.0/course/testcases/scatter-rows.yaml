title: Scatter the rows of a matrix
number: 8
points: 10
ranks: [1, 2, 4, 7]
aliases: [scatter, scatter-matrix, matrix-scatter, row-scatter]
tellTales:
  - '(?i)received elements'

let:
  scatters: filter(collectives, c -> contains(['Scatter', 'Scatterv'], c.name) && c.root == 0 && c.comm.size == size)

lines:
  - format: "Process {rank} received elements: {row...}"
    oneFor: { rank: range(size) }
    hint: Every rank prints the row that it received, on one line.
    expect:
      - field: row
        equals: range(rank * size + 1, rank * size + size + 1)
        hint: >-
          The count is what each rank gets: one row. MPI needs the matrix as one flat block, so do not allocate
          the rows one by one.

requires:
  - title: Rank 0 scatters a row to each rank
    # A lone None or small int pickles to 4 or 5 bytes, and is no row.
    holds: >-
      size == 1 ? any(scatters, c -> c.carriesData)
      : sum(filter(scatters, c -> !contains([4, 5], c.sent.rawBytes)).sent.values) >= size
    found: The collectives called are {distinct(collectives.name)}. The scatters from rank 0 give a rank {scatters.sent.description}.
    hint: Every rank calls Scatter or Scatterv, with rank 0 as the root.
