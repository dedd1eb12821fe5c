- name: never-sorts
  about: Makes every call that is asked for, and copies the input.
  file: odd_even.c
  verdict: wrong_output
  score: 0
  edits: [{ replace: "qsort(values, (1 + paired) * share, sizeof *values, rising);", with: "" }]
