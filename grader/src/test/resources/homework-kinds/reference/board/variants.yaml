- name: moved-cell
  about: Differs in punctuation alone.
  file: board.c
  verdict: wrong_output
  edits: [{ replace: "0: .#..", with: "0: #..." }]
