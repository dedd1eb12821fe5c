- name: rows-upside-down
  about: Prints the right rows in the wrong order.
  file: product.cc
  verdict: wrong_output
  edits: [{ replace: "all[i * columns + j]);", with: "all[(rows - 1 - i) * columns + j]);" }]
