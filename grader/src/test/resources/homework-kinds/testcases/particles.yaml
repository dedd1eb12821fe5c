title: Move particles towards their centre
ranks: [2]
generator: seed.c
build: { files: [driver.c] }
referenceRanks: 1
outputs: [{ file: positions.txt, within: 1e-6 }]
