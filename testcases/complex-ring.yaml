title: Send complex numbers to the next rank
number: 9
points: 10
diagnoses: { wrong_element_type: 0.2 }
ranks: [1, 2, 5]
aliases: [complex, ring-complex, complex-array, complex-numbers]
tellTales:
  - ['(?i)["'']rank\b(?s:.{0,80})["'' ]b ?:', '(?i)complex|cmplx|imag|double|real']

let:
  isArray: data -> data.doubles == 20 && data.values == 20
  arraysFrom: >-
    r -> filter(
      filter(messages, m -> m.from == r && m.to == (r + 1) % size).sent
        + filter(
            flatten(filter(collectives, c -> c.betweenNeighbours && c.comm.size == size).parts),
            p -> p.from == r && contains(p.to, (r + 1) % size)).sent,
      isArray)

lines:
  - format: "Rank {rank} b: {b...}"
    oneFor: { rank: range(size) }
    hint: Every rank prints the ten numbers that it received on one line, each as (real,imaginary).
    expect:
      - field: b
        equals: map(range(1, 11), k -> [k, (rank - 1) % size])
        hint: >-
          b comes from the left neighbour, whose rank is the imaginary part. Ten complex numbers are 20 doubles,
          so 10 doubles are half the array.

requires:
  # A rank that is alone is its own neighbour, and may copy.
  - title: Each rank sends its right neighbour one message of 10 double complex values or 20 doubles
    holds: size == 1 || arraysFrom(rank) != []
    found: >-
      Rank {rank} sends {distinct(filter(messages, m -> m.from == rank).sent.description)}
      to the ranks {distinct(filter(messages, m -> m.from == rank).to)}.
    hint: Hand MPI the array itself. In Python, that takes a capital letter, as in Sendrecv.
  - title: The message holds the rank's ten numbers
    holds: size == 1 || carries(arraysFrom(rank), flatten(map(range(1, 11), k -> [k, rank])))
    found: Rank {rank} sends {arraysFrom(rank)[0].text}.
    hint: Fill a before you send it, and print the numbers that arrive.
