title: Draw the Mandelbrot set, fast
number: 13
points: 10
aliases: [mandel, mandelbrot-set, fractal]
tellTales:
  - '(?i)mandelbrot'
  - ['P5', '-\s*1\.5']

ranks:
  - { count: 1, arguments: [64, 48, 100, out.pgm] }
  - { count: 3, arguments: [90, 61, 300, out.pgm] }
  - { count: 8, arguments: [75, 50, 200, picture.pgm] }
hiddenRanks:
  - { count: 8, arguments: [101, 43, 270, out.pgm] }
referenceRanks: 1
limits: { seconds: 30 }

outputs:
  - file: "{arguments[3]}"
    compare: picture
    mayDiffer: 0.005
    hint: Row 0 comes first. The height need not be a multiple of the number of ranks.

# Each language gets a picture that takes it long enough to measure, and no longer. Drawing must far outweigh
# writing the pixels one by one, or a master with seven workers would miss a speed-up of 6.
speed:
  ranks: 8
  points: 5
  speedUp: { none: 1.5, full: 6 }
  arguments: [160, 320, 8000, out.pgm]
  languages:
    # Many pixels, because every rank pays the fixed cost of numpy's calls at each step, however few pixels it has.
    python: { arguments: [320, 384, 400, out.pgm] }
    # Few pixels, because gatherv in Open MPI's Java bindings misjudges its room for an array of over 64 KiB.
    java: { arguments: [80, 192, 96000, out.pgm] }

diagnoses: { wrong_element_type: 0.2 }
