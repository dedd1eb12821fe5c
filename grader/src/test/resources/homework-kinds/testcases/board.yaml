title: Print a board among lines of your own
ranks: [1]
outputs:
  - only: '^row '
    compare: exact
    text: |
      row 0: .#..
      row 1: ..#.
