title: Sort a binary file
ranks: [1, 3]
arguments: [60, in.bin, out.bin]
generator: values.c
outputs: [{ file: "{arguments[2]}", compare: float32 }]
requires:
  - title: MPI-IO is used
    holds: contains(calls.name, 'File_write_at')
