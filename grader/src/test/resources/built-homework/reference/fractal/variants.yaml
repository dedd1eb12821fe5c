- name: one-pixel-off
  about: Differs in fewer pixels than it may.
  file: fractal.c
  verdict: passed
  edits: [{ replace: "if (rank == 0) {", with: "if (rank == 0) { all[5] = 200;" }]

- name: stops-early
  about: Differs in every pixel inside the set.
  file: fractal.c
  verdict: wrong_output
  edits: [{ replace: "count < 100", with: "count < 50" }]
