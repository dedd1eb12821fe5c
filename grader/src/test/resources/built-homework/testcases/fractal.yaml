title: A fractal with OpenMP and libpng
ranks: [2]
build: { libraries: [png], threads: 3 }
lines: [{ format: "{threads} threads", expect: [{ field: threads, equals: 3 }] }]
outputs: [{ file: out.png, compare: picture, mayDiffer: 0.01 }]
