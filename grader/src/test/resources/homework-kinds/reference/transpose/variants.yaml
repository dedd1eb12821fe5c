- name: rows
  about: Gathers the rows again.
  file: transpose.c
  verdict: wrong_output
  edits: [{ replace: MPI_Gather(column, with: MPI_Gather(row }]
