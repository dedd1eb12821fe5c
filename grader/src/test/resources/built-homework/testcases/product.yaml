title: A matrix product behind the instructor's main
ranks: [1, 3]
stdin: 4 3 2  1 2 3 4 5 6 7 8 9 1 0 2  3 1 4 1 5 9
build: { files: main.cc, standard: c++17, flags: -O3 }
outputs: reference
