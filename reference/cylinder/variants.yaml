# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: cart-shift-sendrecv
  about: Finds the neighbours with MPI_Cart_shift and exchanges with MPI_Sendrecv.
  file: cylinder.c
  verdict: passed
  edits:
    - replace: |2
            int left_coords[2] = {coords[0] - 1, coords[1]};
            int right_coords[2] = {coords[0] + 1, coords[1]};
            int left, right;
            MPI_Cart_rank(grid, left_coords, &left);
            MPI_Cart_rank(grid, right_coords, &right);
      with: |2
            int left, right;
            MPI_Cart_shift(grid, 0, 1, &left, &right);
    - replace: |2
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, grid, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                MPI_Sendrecv(&outgoing, 1, MPI_INT, right, tag,
                             &incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);

- name: cart-sub-allreduce
  about: Cuts the grid into rings with MPI_Cart_sub and reduces on each.
  file: cylinder.c
  verdict: passed
  edits:
    - replace: |2
            int left_coords[2] = {coords[0] - 1, coords[1]};
            int right_coords[2] = {coords[0] + 1, coords[1]};
            int left, right;
            MPI_Cart_rank(grid, left_coords, &left);
            MPI_Cart_rank(grid, right_coords, &right);
      with: ""
    - replace: |2
            const int tag = 17;
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < dims[0]; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, grid, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            int keep[2] = {1, 0};
            MPI_Comm ring;
            MPI_Cart_sub(grid, keep, &ring);
            MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, ring);
            MPI_Comm_free(&ring);

- name: split-by-column
  about: Splits the grid by the second coordinate and uses the allreduce that pickles.
  file: cylinder.py
  verdict: passed
  edits:
    - replace: |
        for _ in range(dims[0]):
            request = grid.Issend(outgoing, dest=right, tag=TAG)
            grid.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |
        total = grid.Split(y, x).allreduce(rank)

- name: ring-on-a-duplicate
  about: Sends Python ints on a duplicate of the grid, and prints the coordinates as a tuple.
  file: cylinder.py
  verdict: passed
  edits:
    - replace: |
        for _ in range(dims[0]):
            request = grid.Issend(outgoing, dest=right, tag=TAG)
            grid.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |
        ring = grid.Dup()
        value = rank
        for _ in range(dims[0]):
            request = ring.isend(value, dest=right)
            value = ring.recv(source=left)
            request.wait()
            total += value
    - replace: "{rank:2d}, Coords=({x},{y})"
      with: "{rank}, Coords={(x, y)}"

- name: leftwards-one-step-fewer
  about: Starts from its own rank and takes one step fewer, in the other direction.
  file: Cylinder.java
  verdict: passed
  edits:
    - replace: "outgoing, 1, MPI.INT, right"
      with: "outgoing, 1, MPI.INT, left"
    - replace: "incoming, 1, MPI.INT, left"
      with: "incoming, 1, MPI.INT, right"
    - replace: "int sum = 0;"
      with: "int sum = rank;"
    - replace: "int step = 0"
      with: "int step = 1"

- name: token-in-two-laps
  about: Sends one running total round each ring, and then the sum after it.
  file: cylinder.c
  verdict: passed
  edits:
    - replace: |2
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < dims[0]; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, grid, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            long token = 0;
            for (int lap = 0; lap < 2 && dims[0] > 1; lap++) {
                if (coords[0] > 0) MPI_Recv(&token, 1, MPI_LONG, left, tag, grid, MPI_STATUS_IGNORE);
                if (lap == 0) token += rank;
                MPI_Send(&token, 1, MPI_LONG, right, tag, grid);
                if (coords[0] == 0) MPI_Recv(&token, 1, MPI_LONG, left, tag, grid, MPI_STATUS_IGNORE);
            }
            sum = dims[0] > 1 ? token : rank;

- name: scan-and-broadcast
  about: Scans each ring in place, as doubles, and broadcasts from its last member.
  file: cylinder.c
  verdict: passed
  edits:
    - replace: |2
            const int tag = 17;
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < dims[0]; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, grid, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            MPI_Comm ring;
            MPI_Cart_sub(grid, (int[]){1, 0}, &ring);
            double total = rank;
            MPI_Scan(MPI_IN_PLACE, &total, 1, MPI_DOUBLE, MPI_SUM, ring);
            MPI_Bcast(&total, 1, MPI_DOUBLE, dims[0] - 1, ring);
            sum = (int)total;

- name: struct-as-bytes
  about: Sends a struct of a weight and the value as raw bytes.
  file: cylinder.c
  verdict: passed
  edits:
    - replace: |2
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < dims[0]; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, grid, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            struct { double weight; long value; } parcel = {0.123, rank};
            for (int step = 0; step < dims[0]; step++) {
                MPI_Sendrecv_replace(&parcel, sizeof parcel, MPI_BYTE, right, tag, left, tag, grid, MPI_STATUS_IGNORE);
                sum += parcel.value;
            }

- name: coordinates-travel
  about: Passes coordinates round, and asks the grid for the rank at each.
  file: cylinder.py
  verdict: passed
  edits:
    - replace: |2
        total = 0
      with: |2
        total = 0
        place = (x, y)
    - replace: |2
            request = grid.Issend(outgoing, dest=right, tag=TAG)
            grid.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |2
            place = grid.sendrecv(place, dest=right, source=left)
            total += grid.Get_cart_rank(place)

- name: json-and-greetings
  about: Greets its neighbour before each step, and sends the value as JSON.
  file: cylinder.py
  verdict: passed
  edits:
    - replace: |2
        import numpy as np
      with: |2
        import json

        import numpy as np
    - replace: |2
            request = grid.Issend(outgoing, dest=right, tag=TAG)
            grid.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |2
            grid.sendrecv("ready", dest=left, source=right)
            text = grid.sendrecv(json.dumps({"rank": int(outgoing[0])}), dest=right, source=left)
            outgoing[0] = json.loads(text)["rank"]
            total += outgoing[0]

- name: dummy-allreduce
  about: Reduces a constant on each ring, and finds the sum by formula.
  file: cylinder.c
  verdict: unmet_requirement
  edits:
    - replace: |2
            const int tag = 17;
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < dims[0]; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, grid, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            MPI_Comm ring;
            MPI_Cart_sub(grid, (int[]){1, 0}, &ring);
            MPI_Allreduce(&(int){1}, &sum, 1, MPI_INT, MPI_SUM, ring);
            sum = size * (dims[0] - 1) / 2 + dims[0] * coords[1];

- name: dummy-none
  about: Passes None round, and finds the sum by formula.
  file: cylinder.py
  verdict: unmet_requirement
  score: 2
  edits:
    - replace: |2
            request = grid.Issend(outgoing, dest=right, tag=TAG)
            grid.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |2
            grid.sendrecv(None, dest=right, source=left)
            total = sum(range(y, size, dims[1]))

- name: dummy-unrelated
  about: Passes other numbers round, and finds the sum by formula.
  file: Cylinder.java
  verdict: unmet_requirement
  score: 2
  edits:
    - replace: ".put(0, rank);"
      with: ".put(0, 100 + rank);"
    - replace: "sum += incoming.get(0);"
      with: "sum += step * dims[1] + coords[1];"

- name: own-factors
  about: Finds the right shape with a loop of its own instead of MPI_Dims_create.
  file: cylinder.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            MPI_Dims_create(size, 2, dims);
      with: |2
            for (int columns = 1; columns * columns <= size; columns++) {
                if (size % columns == 0) {
                    dims[0] = size / columns;
                    dims[1] = columns;
                }
            }

- name: grid-of-one-column
  about: Asks for the shape, but makes a grid of one column and finds its place by arithmetic.
  file: cylinder.py
  verdict: unmet_requirement
  score: 4
  edits:
    - replace: "Create_cart(dims,"
      with: "Create_cart([size, 1],"
    - replace: |
        x, y = grid.Get_coords(rank)
        left = grid.Get_cart_rank([x - 1, y])
        right = grid.Get_cart_rank([x + 1, y])
      with: |
        x, y = divmod(rank, dims[1])
        left = (rank - dims[1]) % size
        right = (rank + dims[1]) % size

- name: torus
  about: Makes both dimensions periodic.
  file: cylinder.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "{1, 0}"
      with: "{1, 1}"

- name: not-periodic
  about: Makes neither dimension periodic, and wraps the coordinate itself.
  file: cylinder.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "[True, False]"
      with: "[False, False]"
    - replace: "[x - 1, y]"
      with: "[(x - 1) % dims[0], y]"
    - replace: "[x + 1, y]"
      with: "[(x + 1) % dims[0], y]"

- name: no-reordering
  about: Forbids reordering.
  file: Cylinder.java
  verdict: unmet_requirement
  score: 8
  edits:
    - replace: "reorder = true"
      with: "reorder = false"

- name: messages-on-the-world
  about: Makes the grid, but sends on the world.
  file: cylinder.c
  verdict: unmet_requirement
  score: 2
  edits:
    - replace: "right, tag, grid"
      with: "right, tag, MPI_COMM_WORLD"
    - replace: "left, tag, grid"
      with: "left, tag, MPI_COMM_WORLD"

- name: data-along-dimension-1
  about: Moves data only along dimension 1, and finds the sum by formula.
  file: cylinder.c
  verdict: unmet_requirement
  score: 2
  edits:
    - replace: |2
            int left_coords[2] = {coords[0] - 1, coords[1]};
            int right_coords[2] = {coords[0] + 1, coords[1]};
            int left, right;
            MPI_Cart_rank(grid, left_coords, &left);
            MPI_Cart_rank(grid, right_coords, &right);
      with: |2
            int left, right;
            MPI_Cart_shift(grid, 1, 1, &left, &right);
    - replace: "sum += incoming;"
      with: "sum += step * dims[1] + coords[1];"

- name: too-many-steps
  about: Takes as many steps as the world has ranks, which is right only for a grid of one column.
  file: cylinder.c
  verdict: wrong_output
  score: 4
  edits:
    - replace: "step < dims[0]"
      with: "step < size"

- name: coordinates-swapped
  about: Prints the coordinates in the wrong order.
  file: cylinder.py
  verdict: wrong_output
  score: 2
  edits:
    - replace: "({x},{y})"
      with: "({y},{x})"

- name: wait-before-receive
  about: Waits for its synchronous send before it receives.
  file: cylinder.c
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, grid, MPI_STATUS_IGNORE);

- name: receives-from-the-right
  about: Receives from the neighbour that it sends to, which works only in a ring of one or two.
  file: cylinder.py
  verdict: deadlock
  score: 4
  edits:
    - replace: "source=left"
      with: "source=right"

- name: periods-swapped
  about: Makes dimension 1 the periodic one, and so asks for a rank beyond the edge.
  file: cylinder.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "{1, 0}"
      with: "{0, 1}"

- name: dims-not-zero
  about: Starts dims at 1, which leaves MPI_Dims_create nothing to choose.
  file: cylinder.c
  verdict: mpi_error
  score: 2
  edits:
    - replace: "dims[2] = {0, 0}"
      with: "dims[2] = {1, 1}"

- name: coordinates-not-a-list
  about: Gives Get_cart_rank the coordinates as two arguments.
  file: cylinder.py
  verdict: crashed
  score: 0
  edits:
    - replace: "[x - 1, y]"
      with: "x - 1, y"

- name: ints-as-periods
  about: Gives the periods as ints, as in C.
  file: Cylinder.java
  verdict: compile_error
  score: 0
  edits:
    - replace: "{true, false}"
      with: "{1, 0}"
