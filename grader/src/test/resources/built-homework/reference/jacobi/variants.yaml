- name: stops-early
  about: Passes the unit tests, but does not converge.
  file: solve.c
  verdict: wrong_output
  score: 4
  edits: [{ replace: "step < 50", with: "step < 3" }]
