title: Heat along a rod, in several files, drawn by the course's C helper
ranks: [2]
build:
  files: picture.c
  libraries: [png]
  languages: [cpp, fortran]
reference: main.cpp
outputs: [{ file: rod.png, compare: picture }]
