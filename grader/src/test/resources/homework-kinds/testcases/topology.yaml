title: Learn the clusters, and share out a sum
ranks:
  - { count: 3, name: small }
  - { count: 4, name: uneven }
hiddenRanks:
  - { count: 4, name: secret }
files: "{run}/clusters.txt"
outputs:
  - title: Every rank knows the clusters
    only: '->'
    printedBy: each
    compare: exact
    text: "{rank} -> {file('clusters.txt')}"
    points: 6
  - title: The result
    only: '^Result'
    compare: exact
    stored: "{run}/result.txt"
    points: 4
