- name: calls-a-collective
  about: Makes a call that only the driver may.
  file: reducer.py
  verdict: unmet_requirement
  edits: [{ replace: "return values", with: "return self.comm.bcast(values)" }]
