title: Sum around each ring of a cylinder
number: 3
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [1, 4, 6, 7, 12]
aliases: [cart-cylinder, cylinder-topology, cart-2d]
tellTales:
  - 'Coords=\('
  - 'Coords ?=.{0,60}: ?Sum'
  - ['(?i)dims_create|compute_dims|createDims', '(?i)coords ?[=:]', '(?i)sum ?[=:]', '(?i)\A(?!(?s:.*)world rank)']

let:
  dims: dimsCreate(size, 2)
  grids: filter(communicators, c -> c.dims != [])
  cylinders: filter(grids, c -> c.dims == dims && c.periods == [true, false])
  # The rings of a grid, in world ranks.
  ringsOf: grid -> map(range(dims[1]), y -> map(cartLine(dims, 0, y), r -> grid.members[r]))
  # A collective on the communicators from Cart_sub is as right as messages between neighbours.
  linked: (rings, sent, joint) -> all(rings, ring -> goesAround(ring, sent, joint) || pools(ring, sent, joint))
  used: >-
    filter(cylinders, grid -> linked(
      ringsOf(grid),
      filter(messages, m -> madeFrom(m.comm, grid)),
      filter(collectives, c -> madeFrom(c.comm, grid))))
  learners: >-
    (grid, ring, values) -> learnSum(
      ring,
      values,
      filter(messages, m -> madeFrom(m.comm, grid)),
      filter(collectives, c -> madeFrom(c.comm, grid) && (c.betweenNeighbours || c.comm.size == dims[0])))
  # What may travel: the ranks in the grid, those counted from 1, or the coordinates from which they follow.
  valuesOf: >-
    (grid, ring) -> [
      map(ring, r -> indexOf(grid.members, r)), map(ring, r -> indexOf(grid.members, r) + 1), range(dims[0])]
  unsummed: >-
    grid -> filter(ringsOf(grid), ring -> !any(valuesOf(grid, ring), values -> count(learners(grid, ring, values)) == dims[0]))
  summed: filter(used, grid -> unsummed(grid) == [])
  failed: unsummed(used[0])[0]

lines:
  - format: "{rank}, Coords=({x},{y}): Sum = {sum}"
    oneFor: { rank: range(size) }
    hint: Every rank prints one line, which starts with its rank in the grid.
    expect:
      - field: x
        equals: cartCoords(dims, rank)[0]
        hint: Take the shape from Dims_create, starting from zeros, and ask the grid for this rank's coordinates.
      - field: y
        equals: cartCoords(dims, rank)[1]
        hint: Take the shape from Dims_create, starting from zeros, and ask the grid for this rank's coordinates.
      - field: sum
        equals: sum(cartLine(dims, 0, rank))
        hint: The ring runs along dimension 0, so pass the value on dims[0] times, not size times.

requires:
  - title: Dims_create chooses the grid's shape
    holds: contains(calls.name, 'Dims_create')
    hint: It is MPI_Dims_create in C, MPI.Compute_dims in Python and CartComm.createDims in Java.
  - title: A Cartesian topology has that shape, and only dimension 0 is periodic
    holds: cylinders != []
    found: The shape is {dims}. The first topology has dims {grids[0].dims} and periods {grids[0].periods}.
    hint: Make it with Cart_create (Create_cart in Python, createCart in Java), with the periods true and false.
  - title: Data moves along dimension 0, on the grid or a communicator made from it
    holds: used != []
    found: >-
      Messages on the grid: {count(messages, m -> any(cylinders, grid -> madeFrom(m.comm, grid)))}.
      Messages in all: {count(messages)}.
    hint: Pass the values between the neighbours in dimension 0 all the way round, on the communicator that has the topology.
  - title: Each ring's sum comes from the data that moves along it
    holds: summed != []
    found: >-
      The ranks {failed} cannot all learn their sum from what they receive. Rank {failed[0]} sends
      {slice(filter(messages, m -> m.from == failed[0]).sent.text
        + filter(flatten(collectives.parts), p -> p.from == failed[0]).sent.text, 0, 8)}.
    hint: Send your own rank first, and then pass on what you received, or a running total. Print the sum of what arrives.
  - title: The topology allows reordering
    holds: any(summed, grid -> grid.reorder)
    cost: 0.2
    hint: Set reorder to true, and then ask the new communicator for the rank.
