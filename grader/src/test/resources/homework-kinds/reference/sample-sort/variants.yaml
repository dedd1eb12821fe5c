- name: one-bucket
  about: Leaves everything to rank 0, for which the checker gives half.
  file: sample_sort.c
  verdict: wrong_output
  score: 5
  edits: [{ replace: value * size / 10, with: "0" }]
