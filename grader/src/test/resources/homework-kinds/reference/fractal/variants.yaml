- name: stray-pixels
  about: Has 24 of 2,400 pixels wrong, which is just allowed.
  file: fractal.c
  verdict: passed
  edits: [{ replace: "    png_image image", with: "    for (int y = 0; y < 24; y++) all[y][0]++;\n    png_image image" }]
- name: last-row
  about: Leaves out the last row.
  file: fractal.c
  verdict: wrong_output
  edits: [{ replace: "y < HEIGHT;", with: "y < HEIGHT - 1;" }]
