- name: rounds-the-centre
  about: Is off in the eighth digit.
  file: particles.c
  verdict: passed
  edits: [{ replace: "sum / all", with: "(float)(sum / all)" }]
- name: too-fast
  about: Is off in the fifth digit.
  file: particles.c
  verdict: wrong_output
  edits: [{ replace: "0.1 *", with: "0.1001 *" }]
