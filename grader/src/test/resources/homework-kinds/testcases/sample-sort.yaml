title: Sort into one file for each rank
ranks: [3]
stdin: 9 4 7 1 8 2 6 3 5
# Where the buckets part is the program's choice, so the files cannot be held against the reference's.
outputs: [{ file: "bucket{rank}.txt", checker: check.c }]
