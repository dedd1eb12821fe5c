# Other right ways and known mistakes, as edits of a reference. `verify` checks that each gets its verdict.

- name: @NAME@
  about: @ABOUT@
  file: @FILE@
  verdict: @VERDICT@
  edits:
    - replace: "@RIGHT@"
      with: "@WRONG@"
