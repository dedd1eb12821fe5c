- name: wrong-neighbour
  about: Has its mistake in a helper file.
  file: core.f90
  verdict: wrong_output
  edits: [{ replace: "(cell + 1)", with: "(cell + 2)" }]
