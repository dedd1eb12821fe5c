title: Sort a file of floats that is too large for one rank
number: 11
points: 10
diagnoses: { wrong_element_type: 0.2 }
aliases: [sort-file, odd-even-sort, parallel-sort, float-sort, mpi-sort]
tellTales:
  - '(?i)file[-_ ]?sort'
  - ['(?i)sort', '(?i)File_open|File\.Open|new (mpi\.)?File\(MPI|\bfread\b|fromfile']

generator: values.c
ranks:
  - { count: 1, arguments: [2000, in.bin, out.bin] }
  - { count: 2, arguments: [3001, in.bin, out.bin] }
  - { count: 4, arguments: [16000, in.bin, out.bin] }
  - { count: 7, arguments: [5, in.bin, out.bin] }
hiddenRanks:
  - { count: 4, arguments: [4004, in.bin, out.bin] }
  - { count: 7, arguments: [6007, in.bin, out.bin] }
# N stays small because scatterv and gatherv in Open MPI's Java bindings allocate the last displacement times the last count.
limits: { seconds: 30, memoryMebibytes: 1024 }
referenceRanks: 1

outputs:
  - title: The sorted values
    file: out.bin
    compare: float32
    hint: N need not be a multiple of the number of ranks, and may be less than it. Offsets in a file count bytes.

let:
  n: number(arguments[0])
  small: size < 4 || n < 1000
  # With a little room for a count, a pickle's header or padding.
  half: n / 2 + 64

  reads: filter(transfers, t -> t.kind == 'read')
  direct: filter(messages, m -> m.from != m.to).sent + filter(transfers, t -> t.target >= 0 && t.target != t.rank).data
  # Whole numbers that are reduced, or that outnumber the values, are counters, as in a radix sort.
  counters: (p, amount) -> p.ints > 0 && amount > n + 64
  receivedIn: c -> c.mostReceived * sum(c.parts.sent.estimatedValues) / max(1, sum(c.parts.sent.bytes))
  joint: filter(collectives, c -> !(c.operator != '' && c.sent.ints > 0) && !counters(c.sent, receivedIn(c)))
  largest: >-
    max([0] + map(reads, t -> div(t.data.bytes, 4))
    + filter(direct, p -> !counters(p, p.values)).estimatedValues + map(joint, c -> round(receivedIn(c))))

  moved: direct + flatten(collectives.parts).sent
  seen: distinct(flatten(moved.numbers))
  matches: countCarried(moved, floatsInFile(arguments[1]))
  # A few random numbers are values of the file by chance.
  fromTheFile: "20 * matches >= min(n, count(seen)) ? matches : 0"
  # The bits of a value may also be changed so that they sort as ints, which makes large numbers.
  keys: count(distinct(filter(flatten(filter(moved, p -> p.floats + p.doubles == 0).numbers), x -> abs(x) > n)))
  genuine: max(fromTheFile, keys)
  # What MPI_Get fetches is not sampled.
  unreadable: sum(filter(moved, p -> p.encoded).estimatedValues) + sum(filter(transfers, t -> t.kind == 'get').data.estimatedValues)
  passedOn: sum(moved.bytes) >= n && genuine + unreadable >= 200
  # Values may also pass through a scratch file or a shared window, or each rank may pick its own from all of the file.
  passedOtherwise: sum(reads.data.bytes) >= 1.5 * 4 * n || contains(calls.name, 'Win_allocate_shared')

requires:
  - title: No single call reads or receives more than half of the values
    holds: small || largest <= half
    found: One call reads or receives about {largest} of the {n} values.
    hint: Let each rank read only its own block, and exchange blocks between ranks without collecting them on one.
  - title: The ranks pass the file's values to each other
    holds: small || passedOn || passedOtherwise
    found: The ranks send {sum(moved.bytes)} bytes, in which {genuine} numbers could be values from the file.
    hint: No rank may sort the whole file alone. Each sorts a block, and sends values to the ranks where they belong.
