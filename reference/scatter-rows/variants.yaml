# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: scatterv
  about: Uses MPI_Scatterv, with a count and a displacement for each rank.
  file: scatter_rows.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            int counts[size], starts[size];
            for (int i = 0; i < size; i++) {
                counts[i] = size;
                starts[i] = i * size;
            }
            MPI_Scatterv(matrix, counts, starts, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);

- name: row-type-non-blocking
  about: Sends each row as one element of a contiguous type, with MPI_Iscatter.
  file: scatter_rows.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            MPI_Datatype row_type;
            MPI_Type_contiguous(size, MPI_INT, &row_type);
            MPI_Type_commit(&row_type);
            MPI_Request request;
            MPI_Iscatter(matrix, 1, row_type, row, size, MPI_INT, 0, MPI_COMM_WORLD, &request);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
            MPI_Type_free(&row_type);

- name: in-place
  about: Leaves the row of the root where it is, with MPI_IN_PLACE.
  file: scatter_rows.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            if (rank == 0) {
                MPI_Scatter(matrix, size, MPI_INT, MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, 0, MPI_COMM_WORLD);
                for (int j = 0; j < size; j++) {
                    row[j] = matrix[j];
                }
            } else {
                MPI_Scatter(NULL, 0, MPI_DATATYPE_NULL, row, size, MPI_INT, 0, MPI_COMM_WORLD);
            }

- name: pickled-lists
  about: Scatters a list of lists, and prints the row as a list.
  file: scatter_rows.py
  verdict: passed
  edits:
    - replace: ".reshape(size, size)"
      with: ".reshape(size, size).tolist()"
    - replace: "world.Scatter(matrix, row, root=0)"
      with: "row = world.scatter(matrix)"
    - replace: "*row)"
      with: "row)"

- name: doubles-and-the-matrix
  about: Uses doubles, prints the matrix first, and prints the row as numpy does.
  file: scatter_rows.py
  verdict: passed
  edits:
    - replace: |2
            matrix = np.arange(1, size * size + 1, dtype=np.intc).reshape(size, size)
      with: |2
            matrix = np.arange(1.0, size * size + 1).reshape(size, size)
            print("The matrix:", matrix, sep="\n")
    - replace: "np.zeros(size, dtype=np.intc)"
      with: "np.zeros(size)"
    - replace: "*row)"
      with: "row)"

- name: on-a-duplicate
  about: Scatters on a duplicate of the world, and prints tabs between the values.
  file: ScatterRows.java
  verdict: passed
  edits:
    - replace: "MPI.COMM_WORLD.scatter("
      with: "MPI.COMM_WORLD.dup().scatter("
    - replace: 'append(" ")'
      with: 'append("\t")'

- name: stored-by-columns
  about: Stores the matrix by columns, and picks each row out with a resized vector type.
  file: scatter_rows.c
  verdict: passed
  edits:
    - replace: "matrix[i * size + j] ="
      with: "matrix[j * size + i] ="
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            MPI_Datatype strided, row_type;
            MPI_Type_vector(size, 1, size, MPI_INT, &strided);
            MPI_Type_create_resized(strided, 0, sizeof(int), &row_type);
            MPI_Type_commit(&row_type);
            MPI_Scatter(matrix, 1, row_type, row, size, MPI_INT, 0, MPI_COMM_WORLD);

- name: raw-bytes
  about: Broadcasts the length of a row, and scatters the rows as bytes.
  file: scatter_rows.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            int bytes = rank == 0 ? size * sizeof *row : 0;
            MPI_Bcast(&bytes, 1, MPI_INT, 0, MPI_COMM_WORLD);
            MPI_Scatter(matrix, bytes, MPI_BYTE, row, bytes, MPI_BYTE, 0, MPI_COMM_WORLD);

- name: a-column-at-a-time
  about: Scatters the columns one after another.
  file: scatter_rows.py
  verdict: passed
  edits:
    - replace: |2
        world.Scatter(matrix, row, root=0)
      with: |2
        for j in range(size):
            row[j] = world.scatter(list(matrix[:, j]) if rank == 0 else None)

- name: dictionaries-of-ranges
  about: Scatters a dictionary for each rank, with its row as a range.
  file: scatter_rows.py
  verdict: passed
  edits:
    - replace: |2
        world.Scatter(matrix, row, root=0)
      with: |2
        parcels = [{"row": range(line[0], line[-1] + 1)} for line in matrix] if rank == 0 else None
        row = world.scatter(parcels)["row"]

- name: lines-of-text
  about: Scatters each row as the text that is printed.
  file: scatter_rows.py
  verdict: passed
  edits:
    - replace: "world.Scatter(matrix, row, root=0)"
      with: "row = world.scatter([\" \".join(map(str, line)) for line in matrix] if rank == 0 else None).split()"

- name: dummy-first-row
  about: Gives every rank the first row, and prints its own by formula.
  file: scatter_rows.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "= i * size + j + 1;"
      with: "= j + 1;"
    - replace: "printf(\" %d\", row[j]);"
      with: "printf(\" %d\", rank * size + j + 1);"

- name: dummy-zeros
  about: Scatters a pickled 0.0 to each rank, and prints the row by formula.
  file: scatter_rows.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "world.Scatter(matrix, row, root=0)"
      with: "world.scatter([0.0] * size)"
    - replace: "*row)"
      with: "*range(rank * size + 1, rank * size + size + 1))"

- name: dummy-empty-matrix
  about: Scatters a matrix that it never filled, and fills the row by formula.
  file: ScatterRows.java
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "= i * size + j + 1;"
      with: "= 0;"
    - replace: "row, size, MPI.INT, 0);"
      with: "row, size, MPI.INT, 0); java.util.Arrays.setAll(row, j -> rank * size + j + 1);"

- name: broadcast-instead
  about: Broadcasts the whole matrix and picks a row from it.
  file: scatter_rows.py
  verdict: unmet_requirement
  edits:
    - replace: "world.Scatter(matrix, row, root=0)"
      with: "row = world.bcast(matrix)[rank]"

- name: sends-instead
  about: Sends the rows one by one.
  file: scatter_rows.c
  verdict: unmet_requirement
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            if (rank == 0) {
                for (int i = 1; i < size; i++) {
                    MPI_Send(&matrix[i * size], size, MPI_INT, i, 0, MPI_COMM_WORLD);
                }
                for (int j = 0; j < size; j++) {
                    row[j] = matrix[j];
                }
            } else {
                MPI_Recv(row, size, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            }

- name: last-rank-as-root
  about: Builds the matrix on the last rank and scatters from there.
  file: scatter_rows.py
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "if rank == 0:"
      with: "if rank == size - 1:"
    - replace: "root=0"
      with: "root=size - 1"

- name: rows-allocated-apart
  about: Allocates the rows one by one, with room to spare, so only the first is where MPI looks for it.
  file: scatter_rows.c
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: |2
                matrix = malloc(size * size * sizeof *matrix);
                for (int i = 0; i < size; i++) {
                    for (int j = 0; j < size; j++) {
                        matrix[i * size + j] = i * size + j + 1;
                    }
                }
      with: |2
                int *rows[size];
                for (int i = 0; i < size; i++) {
                    rows[i] = calloc(size * size, sizeof(int));
                    for (int j = 0; j < size; j++) {
                        rows[i][j] = i * size + j + 1;
                    }
                }
                matrix = rows[0];

- name: filled-by-columns
  about: Fills the matrix column by column.
  file: ScatterRows.java
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: "matrix[i * size + j] ="
      with: "matrix[j * size + i] ="

- name: counts-from-zero
  about: Fills the matrix from 0 instead of 1.
  file: scatter_rows.py
  verdict: wrong_output
  score: 0
  edits:
    - replace: "np.arange(1, size * size + 1,"
      with: "np.arange(size * size,"

- name: others-receive
  about: Scatters on the root only, while the other ranks wait in MPI_Recv.
  file: scatter_rows.c
  verdict: deadlock
  score: 2.5
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            if (rank == 0) {
                MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
            } else {
                MPI_Recv(row, size, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            }

- name: sends-to-itself
  about: Sends every row with MPI_Send, its own too, which finishes only through buffering.
  file: scatter_rows.c
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
            MPI_Scatter(matrix, size, MPI_INT, row, size, MPI_INT, 0, MPI_COMM_WORLD);
      with: |2
            for (int i = 0; rank == 0 && i < size; i++) {
                MPI_Send(&matrix[i * size], size, MPI_INT, i, 0, MPI_COMM_WORLD);
            }
            MPI_Recv(row, size, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: receives-one-int
  about: Gives 1, for one row, as the count of ints to receive.
  file: scatter_rows.c
  verdict: mpi_error
  score: 2.5
  edits:
    - replace: "row, size, MPI_INT"
      with: "row, 1, MPI_INT"

- name: types-differ
  about: Scatters ints into an array of floats.
  file: scatter_rows.py
  verdict: mpi_error
  score: 0
  edits:
    - replace: "np.zeros(size, dtype=np.intc)"
      with: "np.zeros(size, dtype=np.float32)"

- name: no-such-root
  about: Names the number of ranks as the root.
  file: scatter_rows.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "MPI_INT, 0, MPI_COMM_WORLD"
      with: "MPI_INT, size, MPI_COMM_WORLD"

- name: reads-the-matrix-everywhere
  about: Prints from the matrix, which only rank 0 has, and so follows a null pointer.
  file: scatter_rows.c
  verdict: crashed
  score: 2.5
  edits:
    - replace: "row[j]);"
      with: "matrix[rank * size + j]);"

- name: two-subscripts
  about: Gives the flat matrix two subscripts.
  file: scatter_rows.c
  verdict: compile_error
  score: 0
  edits:
    - replace: "matrix[i * size + j] ="
      with: "matrix[i][j] ="
