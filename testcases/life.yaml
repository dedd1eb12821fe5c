title: Play the Game of Life with the rows shared out
number: 10
points: 10
diagnoses: { wrong_element_type: 0.2 }
aliases: [game-of-life, gol, conway, life-mpi]
tellTales:
  - '(?i)game of life|conway'
  - ['[''"]#[''"]', '(?i)\b(alive|neighbou?rs|cells)\b', '(?i)\b(steps|generations)\b']

# The arguments are ROWS, COLS and STEPS. With these seeds, every row keeps changing to the end.
generator: board.c
ranks:
  - { count: 1, seed: 2, generatorArguments: [8, 19, 10] }
  - { count: 2, seed: 4, generatorArguments: [9, 47, 60] }
  - count: 3
    seed: 3
    generatorArguments: [192, 64, 150]
    # Long enough, in each language, to tell who does the work.
    languages:
      c: { generatorArguments: [384, 64, 4000] }
      cpp: { generatorArguments: [384, 64, 4000] }
      fortran: { generatorArguments: [384, 64, 4000] }
      java: { generatorArguments: [192, 64, 4000] }
  - { count: 5, seed: 2, generatorArguments: [5, 61, 16] }
hiddenRanks:
  - { count: 3, seed: 3, generatorArguments: [10, 53, 48] }
  - { count: 5, seed: 3, generatorArguments: [13, 37, 36] }
# The tall board takes several seconds in Python without numpy. It has no more cells because scatterv and gatherv
# in Open MPI's Java bindings allocate the last displacement times the last count.
limits: { seconds: 40, memoryMebibytes: 1024 }
allows: { title: at most the 8 rows of the board, holds: size <= 8 }
referenceRanks: 1

outputs:
  - title: The last board
    only: '^\s*[#.]+\s*$'
    compare: tokens
    hint: The board wraps around at all four edges, and every row belongs to some rank, also when ROWS is no multiple of their number.

let:
  header: map(slice(words(stdin), 0, 3), word -> number(word))
  rows: header[0]
  cols: header[1]
  steps: header[2]

  # Whatever leaves a rank, and whatever reaches it, by any kind of call.
  between: filter(messages, m -> m.from != m.to)
  parts: flatten(collectives.parts)
  puts: filter(transfers, t -> contains(['put', 'accumulate'], t.kind) && t.rank != t.target)
  gets: filter(transfers, t -> t.kind == 'get' && t.rank != t.target)
  givenBy: >-
    r -> filter(between, m -> m.from == r).sent + filter(parts, p -> p.from == r).sent
    + filter(puts, t -> t.rank == r).data + filter(gets, t -> t.target == r).data
  takenBy: >-
    r -> filter(between, m -> m.to == r).sent + filter(parts, p -> p.from != r && contains(p.to, r)).sent
    + filter(puts, t -> t.target == r).data + filter(gets, t -> t.rank == r).data

  # A rank that takes k rows at once can go k steps alone, and its neighbour has no more than its share to give.
  exchanges: max(1, min(8, div(steps, ceil(rows / size))))
  # A row may travel in any form, down to a bit for each cell. One value over and over, or one small number, is no row.
  filler: p -> count(distinct(p.numbers)) == 1 && (count(p.numbers) > 8 || abs(p.numbers[0]) < 256)
  # A plain row has one of two symbols for each cell, and perhaps two cells more. Those of a rank count only if one of
  # them is a row of the game after an early step. That is worked out on the small boards alone.
  isPlain: cells -> count(cells) >= cols && count(cells) <= cols + 2 && count(distinct(cells)) == 2
  start: >-
    map(slice(words(stdin), 3, 3 + rows), row -> map(codes(row), code -> [code] == codes('#') ? 1 : 0))
  columnSums: (board, y) -> map(range(cols), x -> board[(y - 1) % rows][x] + board[y][x] + board[(y + 1) % rows][x])
  nextRow: >-
    (row, sums) -> map(range(cols), x ->
      contains([3, 3 + row[x]], sums[(x - 1) % cols] + sums[x] + sums[(x + 1) % cols]) ? 1 : 0)
  advance: board -> map(range(rows), y -> nextRow(board[y], columnSums(board, y)))
  early: flatten(map(range(1, ceil(rows / size) + 2), k -> iterate(start, k, advance)))
  # Where the symbol changes, so that it does not matter which of the two means alive.
  changes: (cells, skipped) -> filter(range(1, cols), x -> cells[skipped + x] != cells[skipped + x - 1])
  earlyChanges: map(early, row -> changes(row, 0))
  isEarly: cells -> isPlain(cells) && any(range(count(cells) - cols + 1), k -> contains(earlyChanges, changes(cells, k)))
  credible: >-
    payloads -> rows * cols > 1000 || any(payloads, p -> isEarly(p.symbols))
    ? payloads : filter(payloads, p -> !isPlain(p.symbols))
  rowsIn: >-
    payloads -> count(distinct(credible(filter(payloads, p -> p.sampled && 8 * p.bytes >= cols && !filler(p))).hex))
  # What MPI_Get fetches is not sampled, and single cells say nothing one by one.
  unreadable: r -> count(gets, t -> t.target == r) + div(count(givenBy(r), p -> p.bytes > 0 && 8 * p.bytes < cols), cols)
  # In a shared window, ranks read each other's rows without any call.
  unseen: size == 1 || contains(calls.name, 'Win_allocate_shared')

requires:
  - title: Each rank gives its border rows to others, and gets theirs, as the steps go
    holds: unseen || (rowsIn(givenBy(rank)) + unreadable(rank) >= exchanges && count(takenBy(rank), p -> p.bytes > 0) >= exchanges)
    found: >-
      In {steps} steps, rank {rank} sends {count(givenBy(rank))} times and receives {count(takenBy(rank))} times.
      The number of different rows in what it sends is {rowsIn(givenBy(rank))}.
    hint: Each rank works out only its own rows. Before a step, it needs the nearest row of the rank above and of the rank below.
  # Only on a tall board is a rank's whole share plainly more than its borders, whatever type a cell has.
  - title: The ranks exchange their borders, and not the whole board
    holds: unseen || rows / size < 64 || any(range(size), r -> count(takenBy(r), p -> p.bytes >= 0.9 * div(rows, size) * cols) < steps)
    hint: A step needs only one row from each of two neighbours. Collect the whole board once, at the end.
  - title: No rank does most of the work
    holds: rows / size < 64 || size < 3 || max(timing.work) <= 0.6 * sum(timing.work) + timing.margin
    found: Rank {indexOf(timing.work, max(timing.work))} does {round(100 * max(timing.work) / sum(timing.work))}% of the work.
    hint: Each rank works out the next step for its own rows, and no rank for all of them.
