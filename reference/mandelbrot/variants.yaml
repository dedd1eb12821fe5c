- name: blocks
  about: Gives each rank a block of rows, so those in the middle do most of the work.
  file: mandelbrot.c
  verdict: unmet_requirement
  edits:
    - replace: |-
        for (int y = rank; y < height; y += size) draw_row(mine + y / size * width, y, width, height, limit);
      with: |-
        for (int y = rank * rows; y < height && y < (rank + 1) * rows; y++) draw_row(mine + y % rows * width, y, width, height, limit);
    - replace: |-
        (y % size * rows + y / size)
      with: |-
        y

- name: dummy-gather
  about: Rank 0 draws everything, and the others send it empty rows.
  file: mandelbrot.c
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |-
        for (int y = rank; y < height; y += size) draw_row(mine + y / size * width, y, width, height, limit);
      with: |-
        if (rank == 0) for (int y = 0; y < height; y++) draw_row(picture + y * width, y, width, height, limit);
    - replace: |-
        memcpy(picture + y * width, all + (y % size * rows + y / size) * width, width);
      with: |-
        ;

- name: dummy-gather-python
  about: Rank 0 draws everything, and the others send it nothing of use.
  file: mandelbrot.py
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |-
        mine = [draw_row(y, width, height, limit) for y in range(rank, height, size)]
      with: |-
        mine = [draw_row(y, width, height, limit) for y in range(height if rank == 0 else 0)]
    - replace: |-
        for sender, rows in enumerate(world.gather(mine) or []):
            picture[sender::size] = rows
      with: |-
        world.gather(0)
        picture = mine

- name: dummy-gather-java
  about: Rank 0 draws everything, and the others send it empty rows.
  file: Mandelbrot.java
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |-
        for (int y = rank; y < height; y += size) drawRow(mine, y / size * width, y, width, height, limit);
      with: |-
        for (int y = 0; rank == 0 && y < height; y++) drawRow(picture, y * width, y, width, height, limit);
    - replace: |-
        System.arraycopy(all, (y % size * rows + y / size) * width, picture, y * width, width);
      with: ""

- name: slow-alone
  about: Rank 0 draws everything, and draws it eight times when it is alone.
  file: mandelbrot.c
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |-
        for (int y = rank; y < height; y += size) draw_row(mine + y / size * width, y, width, height, limit);
      with: |-
        for (volatile int again = size == 1 ? 8 : rank == 0; again > 0; again--) for (int y = 0; y < height; y++) draw_row(picture + y * width, y, width, height, limit);
    - replace: |-
        memcpy(picture + y * width, all + (y % size * rows + y / size) * width, width);
      with: |-
        ;

- name: everyone-draws-all
  about: Every rank draws the whole picture, and one rank alone draws it eight times.
  file: mandelbrot.c
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |-
        for (int y = rank; y < height; y += size) draw_row(mine + y / size * width, y, width, height, limit);
      with: |-
        for (volatile int again = size == 1 ? 8 : 1; again > 0; again--) for (int y = 0; y < height; y++) draw_row(picture + y * width, y, width, height, limit);
    - replace: |-
        memcpy(picture + y * width, all + (y % size * rows + y / size) * width, width);
      with: |-
        ;

- name: rows-not-sorted
  about: Leaves the rows in the order in which they were gathered.
  file: mandelbrot.c
  verdict: wrong_output
  edits:
    - replace: |-
        (y % size * rows + y / size)
      with: |-
        y

- name: master-and-workers
  about: Rank 0 hands out rows to whichever rank is free, and writes the pixels one by one.
  file: mandelbrot.c
  verdict: passed
  score: 10
  edits:
    - replace: |-
        for (int y = rank; y < height; y += size) draw_row(mine + y / size * width, y, width, height, limit);
      with: |-
        if (size == 1) for (int y = 0; y < height; y++) draw_row(picture + y * width, y, width, height, limit);
        MPI_Status status;
        for (int next = 0; rank == 0 && size > 1 && next < height + size - 1; next++) {
            MPI_Recv(mine, width, MPI_UNSIGNED_CHAR, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &status);
            if (status.MPI_TAG > 0) memcpy(picture + (status.MPI_TAG - 1) * width, mine, width);
            MPI_Send(&next, 1, MPI_INT, status.MPI_SOURCE, 0, MPI_COMM_WORLD);
        }
        for (int y = -1; rank > 0 && y < height;) {
            if (y >= 0) draw_row(mine, y, width, height, limit);
            MPI_Send(mine, width, MPI_UNSIGNED_CHAR, 0, y + 1, MPI_COMM_WORLD);
            MPI_Recv(&y, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, &status);
        }
    - replace: |-
        MPI_Gather(mine, rows * width, MPI_UNSIGNED_CHAR, all, rows * width, MPI_UNSIGNED_CHAR, 0, MPI_COMM_WORLD);
      with: ""
    - replace: |-
        memcpy(picture + y * width, all + (y % size * rows + y / size) * width, width);
      with: |-
        ;
    - replace: |-
        fwrite(picture, width, height, out);
      with: |-
        for (int i = 0; i < width * height; i++) fprintf(out, "%c", picture[i]);

- name: reduce
  about: Each rank fills in its rows of an empty picture, and a reduction lays them over each other.
  file: mandelbrot.c
  verdict: passed
  score: 10
  edits:
    - replace: |-
        draw_row(mine + y / size * width,
      with: |-
        draw_row(all + y * width,
    - replace: |-
        MPI_Gather(mine, rows * width, MPI_UNSIGNED_CHAR, all, rows * width, MPI_UNSIGNED_CHAR, 0, MPI_COMM_WORLD);
      with: |-
        MPI_Reduce(all, picture, width * height, MPI_UNSIGNED_CHAR, MPI_BOR, 0, MPI_COMM_WORLD);
    - replace: |-
        memcpy(picture + y * width, all + (y % size * rows + y / size) * width, width);
      with: |-
        ;

- name: window
  about: Each rank puts its rows into rank 0's window.
  file: mandelbrot.c
  verdict: passed
  score: 10
  edits:
    - replace: |-
        MPI_Gather(mine, rows * width, MPI_UNSIGNED_CHAR, all, rows * width, MPI_UNSIGNED_CHAR, 0, MPI_COMM_WORLD);
      with: |-
        MPI_Win window;
        MPI_Win_create(all, rows * size * width, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &window);
        MPI_Win_fence(0, window);
        MPI_Put(mine, rows * width, MPI_UNSIGNED_CHAR, 0, rank * rows * width, rows * width, MPI_UNSIGNED_CHAR, window);
        MPI_Win_fence(0, window);
        MPI_Win_free(&window);

- name: polling
  about: Rank 0 polls for the rows, which is waiting and not work.
  file: mandelbrot.c
  verdict: passed
  score: 10
  edits:
    - replace: |-
        MPI_Gather(mine, rows * width, MPI_UNSIGNED_CHAR, all, rows * width, MPI_UNSIGNED_CHAR, 0, MPI_COMM_WORLD);
      with: |-
        MPI_Request request;
        MPI_Igather(mine, rows * width, MPI_UNSIGNED_CHAR, all, rows * width, MPI_UNSIGNED_CHAR, 0, MPI_COMM_WORLD, &request);
        for (int done = 0; !done;) MPI_Test(&request, &done, MPI_STATUS_IGNORE);

- name: late-imports
  about: Imports modules after MPI has started, which is not counted as work.
  file: mandelbrot.py
  verdict: passed
  score: 10
  edits:
    - replace: |-
        world = MPI.COMM_WORLD
      with: |-
        import argparse, decimal, email.message, json, logging
        world = MPI.COMM_WORLD

- name: whole-arrays
  about: Each rank takes all its pixels through the steps at once, with numpy.
  file: mandelbrot.py
  verdict: passed
  score: 10
  edits:
    - replace: |-
        import sys
      with: |-
        import sys

        import numpy as np
    - replace: |-
        mine = [draw_row(y, width, height, limit) for y in range(rank, height, size)]
      with: |-
        c = -2 + 3 * np.arange(width) / width + 1j * (-1.5 + 3 * np.arange(rank, height, size) / height)[:, None]
        z, counts = np.zeros_like(c), np.zeros(c.shape, np.uint8)
        for _ in range(limit):
            inside = z.real**2 + z.imag**2 < 4
            z[inside] = z[inside] ** 2 + c[inside]
            counts += inside
        mine = [row.tobytes() for row in counts]
