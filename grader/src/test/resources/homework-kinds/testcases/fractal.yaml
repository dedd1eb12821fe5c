title: Draw the Mandelbrot set as a PNG
ranks: [2]
arguments: [out.png]
build: { libraries: [png], threads: 2 }
referenceRanks: 1
outputs: [{ file: out.png, compare: picture, mayDiffer: 0.01 }]
