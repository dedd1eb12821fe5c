title: What each kind of call carries
ranks: [3]
let:
  call: name -> filter(collectives, c -> c.name == name)[0]
  given: (name, r) -> filter(call(name).parts, p -> p.from == r)
  tagged: tag -> filter(messages, m -> m.tag == tag).sent
requires:
  - title: Bcast
    holds: call('Bcast').parts.from == [1] && call('Bcast').sent.numbers == [11, 12]
  - title: Scatterv
    holds: call('Scatterv').parts.to == [[0], [1], [2]] && call('Scatterv').parts.sent.numbers == [[23], [22], [21]]
  - title: Reduce
    holds: given('Reduce', 2).to == [[1]] && given('Reduce', 2).sent.text == ['21'] && call('Reduce').operator == 'MPI_MAX'
  - title: Exscan
    holds: given('Exscan', 0).to == [[1, 2]]
  - title: Reduce_scatter
    holds: given('Reduce_scatter', 1).sent.numbers == [[11, 12], [], [13]]
  - title: Alltoallw
    holds: given('Alltoallw', 1).sent.numbers == [[13], [12], [11]]
  - title: Allgatherv in place
    holds: call('Allgatherv').parts.sent.numbers == [[100], [101], [102]]
  - title: Neighbor_alltoall on a line
    holds: >-
      call('Neighbor_alltoall').parts.to == [[1], [0], [2], [1]]
      && call('Neighbor_alltoall').parts.sent.numbers == [[2], [11], [12], [21]]
  - title: Alltoall in place
    holds: given('Alltoall', 2).sent.numbers == [[21], [22], [23]]
  - title: A struct with gaps
    holds: tagged(1).text == ["[7, -2.5, 'ab']"]
    found: "{tagged(1).text}"
  - title: A long message
    holds: "!tagged(2)[0].whole && count(tagged(2)[0].numbers) == 1024 && carries(tagged(2), [4, 5, 6] + map(range(4997), k -> 0))"
  - title: A long loop, and what follows it
    holds: tagged(3)[400].numbers == [400] && !tagged(3)[2999].sampled && tagged(4).numbers == [[0.1]]
  - title: The first change after a long warm-up
    holds: tagged(5)[0].numbers == [0] && !tagged(5)[2998].sampled && tagged(5)[2999].numbers == [1]
  - title: A put
    holds: transfers.data.numbers == [[2, 1, 0]]
