title: The course's Makefile links a driver and unit tests to functions in two files
ranks: [1, 2]
build:
  files: [Makefile, main.c, tests.c, jacobi.h]
  project: make
  program: jacobi
lines: [{ format: "{failed} unit tests failed", points: 4, expect: [{ field: failed, equals: 0 }] }]
outputs: [{ file: x.bin, compare: float64, within: 1e-9, points: 6 }]
