title: Transpose a matrix into a file
ranks: [2]
arguments: [in.txt, out.txt]
files: [{ name: in.txt, text: "1 2\n3 4\n" }]
let: { cells: numbers(file('in.txt')) }
outputs:
  - file: out.txt
    equals: map(range(size), i -> map(range(size), j -> cells[j * size + i]))
