title: Add up a file
ranks: [1, { count: 2, weight: 2, arguments: [10] }]
hiddenRanks: [3]
arguments: [1]
stdin: "5"
limits: { seconds: 5 }
tellTales: ['(?<![a-z])total is']
lines:
  - format: "total is {total}"
    expect:
      - field: total
        equals: sum(numbers(file('values.txt'))) * number(arguments[0]) + number(stdin)
requires:
  - { title: The ranks meet, holds: "any(calls, c -> c.name == 'Barrier')", cost: 0.5 }
