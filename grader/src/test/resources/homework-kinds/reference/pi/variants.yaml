- name: reduces
  about: Uses the forbidden call.
  file: pi.c
  verdict: unmet_requirement
  edits:
    - replace: "pi = total(part, rank, size);"
      with: "MPI_Reduce(&part, &pi, 1, MPI_DOUBLE, MPI_SUM, 0, MPI_COMM_WORLD);"
