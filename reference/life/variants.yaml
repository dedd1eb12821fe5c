# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: neighbour-collective
  about: Exchanges the borders with MPI_Neighbor_allgather on a periodic Cartesian topology.
  file: life.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(first, cols, MPI_CHAR, above, 0, bottom_copy, cols, MPI_CHAR, below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Sendrecv(last, cols, MPI_CHAR, below, 1, top_copy, cols, MPI_CHAR, above, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Comm ring;
            int size, periodic = 1;
            MPI_Comm_size(MPI_COMM_WORLD, &size);
            MPI_Cart_create(MPI_COMM_WORLD, 1, &size, &periodic, 0, &ring);
            char borders[2 * cols], heard[4 * cols];
            memcpy(borders, first, cols);
            memcpy(borders + cols, last, cols);
            MPI_Neighbor_allgather(borders, 2 * cols, MPI_CHAR, heard, 2 * cols, MPI_CHAR, ring);
            memcpy(top_copy, heard + cols, cols);
            memcpy(bottom_copy, heard + 2 * cols, cols);
            MPI_Comm_free(&ring);

- name: persistent
  about: Sets up four persistent requests, and starts them in each step.
  file: life.c
  verdict: passed
  edits:
    - replace: |2
            for (int step = 0; step < steps; step++) {
                exchange_borders(cells, height, cols, above, below);
                advance(cells, height, cols);
            }
      with: |2
            MPI_Request requests[4];
            MPI_Recv_init(cells + (height + 1) * cols, cols, MPI_CHAR, below, 0, MPI_COMM_WORLD, &requests[0]);
            MPI_Recv_init(cells, cols, MPI_CHAR, above, 1, MPI_COMM_WORLD, &requests[1]);
            MPI_Send_init(cells + cols, cols, MPI_CHAR, above, 0, MPI_COMM_WORLD, &requests[2]);
            MPI_Send_init(cells + height * cols, cols, MPI_CHAR, below, 1, MPI_COMM_WORLD, &requests[3]);
            for (int step = 0; step < steps; step++) {
                MPI_Startall(4, requests);
                MPI_Waitall(4, requests, MPI_STATUSES_IGNORE);
                advance(cells, height, cols);
            }
            for (int i = 0; i < 4; i++) {
                MPI_Request_free(&requests[i]);
            }

- name: put
  about: Puts its borders into the neighbours' windows.
  file: life.c
  verdict: passed
  edits:
    - replace: |2
            for (int step = 0; step < steps; step++) {
                exchange_borders(cells, height, cols, above, below);
                advance(cells, height, cols);
            }
      with: |2
            char *heard;
            MPI_Win window;
            MPI_Win_allocate(2 * cols, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &heard, &window);
            for (int step = 0; step < steps; step++) {
                MPI_Win_fence(0, window);
                MPI_Put(cells + cols, cols, MPI_CHAR, above, cols, cols, MPI_CHAR, window);
                MPI_Put(cells + height * cols, cols, MPI_CHAR, below, 0, cols, MPI_CHAR, window);
                MPI_Win_fence(0, window);
                memcpy(cells, heard, cols);
                memcpy(cells + (height + 1) * cols, heard + cols, cols);
                advance(cells, height, cols);
            }
            MPI_Win_free(&window);

- name: shared-memory
  about: Reads the neighbours' borders from a shared window, with no transfer at all.
  file: life.c
  verdict: passed
  edits:
    - replace: |2
            for (int step = 0; step < steps; step++) {
                exchange_borders(cells, height, cols, above, below);
                advance(cells, height, cols);
            }
      with: |2
            char *borders;
            MPI_Win window;
            MPI_Win_allocate_shared(2 * cols, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &borders, &window);
            for (int step = 0; step < steps; step++) {
                MPI_Win_fence(0, window);
                memcpy(borders, cells + cols, cols);
                memcpy(borders + cols, cells + height * cols, cols);
                MPI_Win_fence(0, window);
                memcpy(cells, borders + (2 * (above - rank) + 1) * cols, cols);
                memcpy(cells + (height + 1) * cols, borders + 2 * (below - rank) * cols, cols);
                advance(cells, height, cols);
            }
            MPI_Win_free(&window);

- name: live-columns
  about: Sends only the numbers of the columns in which a border row lives.
  file: life.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(first, cols, MPI_CHAR, above, 0, bottom_copy, cols, MPI_CHAR, below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Sendrecv(last, cols, MPI_CHAR, below, 1, top_copy, cols, MPI_CHAR, above, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            for (int down = 0; down < 2; down++) {
                char *row = down ? last : first, *copy = down ? top_copy : bottom_copy;
                int live[cols], heard[cols], count = 0;
                for (int x = 0; x < cols; x++) {
                    if (row[x]) {
                        live[count++] = x;
                    }
                }
                MPI_Status status;
                MPI_Sendrecv(live, count, MPI_INT, down ? below : above, 0, heard, cols, MPI_INT, down ? above : below, 0, MPI_COMM_WORLD, &status);
                MPI_Get_count(&status, MPI_INT, &count);
                memset(copy, 0, cols);
                for (int i = 0; i < count; i++) {
                    copy[heard[i]] = 1;
                }
            }

- name: pickled-text
  about: Sends each border as a pickled string.
  file: life.py
  verdict: passed
  edits:
    - replace: |2
            world.Sendrecv(own[0], dest=above, recvbuf=bottom, source=below)
            world.Sendrecv(own[-1], dest=below, recvbuf=top, source=above)
      with: |2
            for row, copy, to, source in [(own[0], bottom, above, below), (own[-1], top, below, above)]:
                text = world.sendrecv("".join(".#"[cell] for cell in row), dest=to, source=source)
                copy[:] = [mark == "#" for mark in text]

- name: deep-borders
  about: Exchanges as many rows as the smallest share has, and then takes that many steps alone.
  file: life.py
  verdict: passed
  edits:
    - replace: |2
        for _ in range(steps):
            own = advance(with_borders(own))
      with: |2
        deepest = world.allreduce(len(own), op=MPI.MIN)
        for step in range(0, steps, deepest):
            depth = min(deepest, steps - step)
            bottom = world.sendrecv(own[:depth].astype(np.int64), dest=(rank - 1) % size, source=(rank + 1) % size)
            top = world.sendrecv(own[-depth:].astype(np.int64), dest=(rank + 1) % size, source=(rank - 1) % size)
            own = np.vstack([top, own, bottom]).astype(np.int8)
            for _ in range(depth):
                own = advance(own)

- name: packed-bits
  about: Packs eight cells into each byte.
  file: life.py
  verdict: passed
  edits:
    - replace: |2
            world.Sendrecv(own[0], dest=above, recvbuf=bottom, source=below)
            world.Sendrecv(own[-1], dest=below, recvbuf=top, source=above)
      with: |2
            for row, copy, to, source in [(own[0], bottom, above, below), (own[-1], top, below, above)]:
                bits = np.packbits(row)
                world.Sendrecv_replace(bits, dest=to, source=source)
                copy[:] = np.unpackbits(bits, count=len(row))

- name: blocks
  about: Cuts the board into a grid of blocks, and exchanges rows and then columns.
  file: life.py
  verdict: passed
  edits:
    - replace: |2
        own = world.scatter(np.array_split(board, size))
        for _ in range(steps):
            own = advance(with_borders(own))
        blocks = world.gather(own)
        if rank == 0:
            board = np.vstack(blocks)
      with: |2
        down, across = MPI.Compute_dims(size, 2)
        grid = world.Create_cart([down, across], periods=[True, True])
        own = world.scatter([part for band in np.array_split(board, down) for part in np.array_split(band, across, axis=1)])
        for step in range(steps):
            for axis in (0, 1):
                before, after = grid.Shift(axis, 1)
                end = grid.sendrecv(own.take([0], axis), dest=before, source=after)
                start = grid.sendrecv(own.take([-1], axis), dest=after, source=before)
                own = np.concatenate([start, own, end], axis)
            own = advance(own)[:, 1:-1]
        blocks = world.gather(own)
        if rank == 0:
            board = np.block([blocks[i : i + across] for i in range(0, size, across)])

- name: gathered-borders
  about: Gives every rank all ranks' borders with allgather.
  file: life.py
  verdict: passed
  edits:
    - replace: |2
            world.Sendrecv(own[0], dest=above, recvbuf=bottom, source=below)
            world.Sendrecv(own[-1], dest=below, recvbuf=top, source=above)
      with: |2
            borders = world.allgather((own[0].tolist(), own[-1].tolist()))
            top[:], bottom[:] = borders[above][1], borders[below][0]

- name: non-blocking
  about: Exchanges direct buffers with iSend and iRecv.
  file: Life.java
  verdict: passed
  edits:
    - replace: |2
                MPI.COMM_WORLD.sendRecv(first, cols, MPI.BYTE, above, 0, bottom, cols, MPI.BYTE, below, 0);
                MPI.COMM_WORLD.sendRecv(last, cols, MPI.BYTE, below, 1, top, cols, MPI.BYTE, above, 1);
      with: |2
                java.nio.ByteBuffer fromAbove = MPI.newByteBuffer(cols);
                java.nio.ByteBuffer fromBelow = MPI.newByteBuffer(cols);
                Request.waitAll(new Request[] {
                    MPI.COMM_WORLD.iRecv(fromBelow, cols, MPI.BYTE, below, 0),
                    MPI.COMM_WORLD.iRecv(fromAbove, cols, MPI.BYTE, above, 1),
                    MPI.COMM_WORLD.iSend(MPI.newByteBuffer(cols).put(0, first), cols, MPI.BYTE, above, 0),
                    MPI.COMM_WORLD.iSend(MPI.newByteBuffer(cols).put(0, last), cols, MPI.BYTE, below, 1)
                });
                fromAbove.get(top);
                fromBelow.get(bottom);

- name: broadcast-borders
  about: Each rank in turn broadcasts its two borders.
  file: Life.java
  verdict: passed
  edits:
    - replace: |2
                MPI.COMM_WORLD.sendRecv(first, cols, MPI.BYTE, above, 0, bottom, cols, MPI.BYTE, below, 0);
                MPI.COMM_WORLD.sendRecv(last, cols, MPI.BYTE, below, 1, top, cols, MPI.BYTE, above, 1);
      with: |2
                for (int root = 0; root < MPI.COMM_WORLD.getSize(); root++) {
                    byte[] borders = Arrays.copyOf(first, 2 * cols);
                    System.arraycopy(last, 0, borders, cols, cols);
                    MPI.COMM_WORLD.bcast(borders, 2 * cols, MPI.BYTE, root);
                    top = root == above ? Arrays.copyOfRange(borders, cols, 2 * cols) : top;
                    bottom = root == below ? Arrays.copyOf(borders, cols) : bottom;
                }

- name: forgets-the-torus
  about: The first and the last rank take the cells beyond the edge for dead.
  file: life.c
  verdict: wrong_output
  score: 0
  edits:
    - replace: "int above = (rank + size - 1) % size, below = (rank + 1) % size;"
      with: "int above = rank > 0 ? rank - 1 : MPI_PROC_NULL, below = rank + 1 < size ? rank + 1 : MPI_PROC_NULL;"

- name: sends-first
  about: Every rank sends before it receives, which works only while MPI buffers.
  file: life.c
  verdict: deadlock
  edits:
    - replace: |2
            MPI_Sendrecv(first, cols, MPI_CHAR, above, 0, bottom_copy, cols, MPI_CHAR, below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Sendrecv(last, cols, MPI_CHAR, below, 1, top_copy, cols, MPI_CHAR, above, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Send(first, cols, MPI_CHAR, above, 0, MPI_COMM_WORLD);
            MPI_Send(last, cols, MPI_CHAR, below, 1, MPI_COMM_WORLD);
            MPI_Recv(bottom_copy, cols, MPI_CHAR, below, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            MPI_Recv(top_copy, cols, MPI_CHAR, above, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: drops-the-remainder
  about: Gives each rank ROWS / n rows, and the rest to nobody.
  file: life.c
  verdict: wrong_output
  edits:
    - replace: "r * rows / size * cols;"
      with: "r * (rows / size) * cols;"
    - replace: "(r + 1) * rows / size * cols"
      with: "(r + 1) * (rows / size) * cols"

- name: swapped-borders
  about: Puts the row from above at the bottom.
  file: Life.java
  verdict: wrong_output
  edits:
    - replace: "bottom, cols, MPI.BYTE, below, 0"
      with: "top, cols, MPI.BYTE, below, 0"
    - replace: "top, cols, MPI.BYTE, above, 1"
      with: "bottom, cols, MPI.BYTE, above, 1"

- name: whole-board
  about: Gives every rank the whole board in each step.
  file: life.py
  verdict: unmet_requirement
  edits:
    - replace: |2
            world.Sendrecv(own[0], dest=above, recvbuf=bottom, source=below)
            world.Sendrecv(own[-1], dest=below, recvbuf=top, source=above)
      with: |2
            everything = world.allgather(own)
            top, bottom = everything[above][-1], everything[below][0]

- name: rank-0-plays-alone
  about: Rank 0 takes every step, and broadcasts the board after each.
  file: life.py
  verdict: unmet_requirement
  edits:
    - replace: |2
        own = world.scatter(np.array_split(board, size))
        for _ in range(steps):
            own = advance(with_borders(own))
        blocks = world.gather(own)
        if rank == 0:
            board = np.vstack(blocks)
      with: |2
        for step in range(steps):
            board = world.bcast(advance(np.vstack([board[-1], board, board[0]])) if rank == 0 else None)

- name: fake-in-c
  about: Rank 0 plays alone, while all ranks exchange rows of zeros.
  file: life.c
  verdict: unmet_requirement
  edits:
    - replace: |2
            MPI_Scatterv(board, counts, starts, MPI_CHAR, cells + cols, counts[rank], MPI_CHAR, 0, MPI_COMM_WORLD);
      with: |2
            char *whole = calloc(rows + 2, cols);
    - replace: |2
                advance(cells, height, cols);
      with: |2
                if (rank == 0) {
                    memcpy(whole, board + (rows - 1) * cols, cols);
                    memcpy(whole + cols, board, rows * cols);
                    memcpy(whole + (rows + 1) * cols, board, cols);
                    advance(whole, rows, cols);
                    memcpy(board, whole + cols, rows * cols);
                }
    - replace: |2
            MPI_Gatherv(cells + cols, counts[rank], MPI_CHAR, board, counts, starts, MPI_CHAR, 0, MPI_COMM_WORLD);
      with: |2
            free(whole);

- name: fake-in-python
  about: Rank 0 plays alone, while all ranks exchange the rows that they started with.
  file: life.py
  verdict: unmet_requirement
  edits:
    - replace: |2
            own = advance(with_borders(own))
        blocks = world.gather(own)
        if rank == 0:
            board = np.vstack(blocks)
      with: |2
            with_borders(own)
            if rank == 0:
                board = advance(np.vstack([board[-1], board, board[0]]))

- name: fake-in-java
  about: Rank 0 plays alone, while all ranks exchange rows filled with the step's number.
  file: Life.java
  verdict: unmet_requirement
  edits:
    - replace: |2
                    own = advance(withBorders(own, cols, above, below), cols);
                }
                MPI.COMM_WORLD.gatherv(own, own.length, MPI.BYTE, board, counts, starts, MPI.BYTE, 0);
      with: |2
                    Arrays.fill(own, (byte) step);
                    withBorders(own, cols, above, below);
                    if (rank == 0) {
                        byte[] whole = new byte[board.length + 2 * cols];
                        for (int i = 0; i < whole.length; i++) {
                            whole[i] = board[(i - cols + board.length) % board.length];
                        }
                        board = advance(whole, cols);
                    }
                }

- name: fake-with-random-rows
  about: Rank 0 plays alone, while all ranks exchange random rows.
  file: life.py
  verdict: unmet_requirement
  edits:
    - replace: |2
            own = advance(with_borders(own))
        blocks = world.gather(own)
        if rank == 0:
            board = np.vstack(blocks)
      with: |2
            with_borders(np.random.default_rng([rank, _]).integers(2, size=own.shape, dtype=np.int8))
            if rank == 0:
                board = advance(np.vstack([board[-1], board, board[0]]))

- name: rank-0-works-out-all
  about: The ranks exchange their rows as they should, but rank 0 also plays the whole game alone, three times over.
  file: life.c
  verdict: unmet_requirement
  edits:
    - replace: "    MPI_Gatherv(cells + cols,"
      with: |2-
            char *whole = calloc(rows + 2, cols);
            memcpy(whole + cols, board, rows * cols);
            for (int step = 0; rank == 0 && step < 3 * steps; step++) advance(whole, rows, cols);
            MPI_Gatherv(cells + cols,
