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

# Each language gets a picture that takes it long enough to measure, and no longer.
speed:
  ranks: 8
  points: 5
  speedUp: { none: 1.5, full: 6 }
  arguments: [320, 320, 2000, out.pgm]
  languages:
    python: { arguments: [120, 192, 800, out.pgm] }
    # Few pixels, because gatherv in Open MPI's Java bindings misjudges its room for an array of over 64 KiB.
    java: { arguments: [80, 192, 96000, out.pgm] }

diagnoses: { wrong_element_type: 0.2 }
