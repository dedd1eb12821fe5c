- name: other-punctuation
  about: Has the right numbers in the wrong groups, and keeps the points for the result.
  file: topology.c
  verdict: wrong_output
  score: 4
  edits: [{ replace: "    MPI_Bcast", with: "    clusters[1] = ',';\n    MPI_Bcast" }]
