# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: sendrecv-replace
  about: Passes one buffer round with MPI_Sendrecv_replace.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: |2
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                MPI_Sendrecv_replace(&outgoing, 1, MPI_INT, right, tag, left, tag, ring, MPI_STATUS_IGNORE);
                incoming = outgoing;

- name: leftwards-one-step-fewer
  about: Starts from its own rank and takes one step fewer, in the other direction.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: "ring, 0, 1, &left"
      with: "ring, 0, -1, &left"
    - replace: "int sum = 0;"
      with: "int sum = rank;"
    - replace: "step < size;"
      with: "step < size - 1;"

- name: persistent-requests
  about: Sets up both requests once and starts them in each step.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: |2
            for (int step = 0; step < size; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            MPI_Request requests[2];
            MPI_Recv_init(&incoming, 1, MPI_INT, left, tag, ring, &requests[0]);
            MPI_Send_init(&outgoing, 1, MPI_INT, right, tag, ring, &requests[1]);
            for (int step = 0; step < size; step++) {
                MPI_Startall(2, requests);
                MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
            MPI_Request_free(&requests[0]);
            MPI_Request_free(&requests[1]);

- name: pickled-sendrecv
  about: Sends Python ints with sendrecv, and prints the whole list of coordinates.
  file: cart_ring.py
  verdict: passed
  edits:
    - replace: |2
            request = ring.Issend(outgoing, dest=right, tag=TAG)
            ring.Recv(incoming, source=left, tag=TAG)
            request.Wait()
      with: |2
            incoming[0] = ring.sendrecv(int(outgoing[0]), dest=right, source=left)
    - replace: "{coords[0]}"
      with: "{coords}"

- name: debug-prints
  about: Builds the ring on a duplicate of the world, and leaves in a print of the partial sum at every step.
  file: cart_ring.py
  verdict: passed
  edits:
    - replace: "world.Create_cart(dims"
      with: "world.Dup().Create_cart(dims"
    - replace: |2
            total += incoming[0]
      with: |2
            print("neighbours", left, right, "got", incoming)
            print(f"Node {rank}: Sum = {total}, Coords = {coords[0]}, world rank = {world_rank}")
            total += incoming[0]

- name: irecv-first
  about: Posts the receive first, and then sends with a blocking call.
  file: CartRing.java
  verdict: passed
  edits:
    - replace: |2
                    Request request = ring.isSend(outgoing, 1, MPI.INT, right, TAG);
                    ring.recv(incoming, 1, MPI.INT, left, TAG);
      with: |2
                    Request request = ring.iRecv(incoming, 1, MPI.INT, left, TAG);
                    ring.send(outgoing, 1, MPI.INT, right, TAG);

- name: running-total-in-doubles
  about: Passes on a running total instead of what it received, as a double.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: |2
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < size; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            double total = rank;
            for (int step = 1; step < size; step++) {
                MPI_Sendrecv_replace(&total, 1, MPI_DOUBLE, right, tag, left, tag, ring, MPI_STATUS_IGNORE);
                total += rank;
            }
            sum = (int)total;

- name: packed-after-a-warm-up
  about: Warms the ring up with thousands of zeros, then packs the step and the value into each message.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: |2
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < size; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            int value = 0;
            for (int round = 0; round < 2000; round++) {
                MPI_Sendrecv_replace(&value, 1, MPI_INT, right, tag, left, tag, ring, MPI_STATUS_IGNORE);
            }
            value = rank;
            for (short step = 0; step < size; step++) {
                char packed[6];
                int end = 0, at = sizeof step;
                MPI_Pack(&step, 1, MPI_SHORT, packed, sizeof packed, &end, ring);
                MPI_Pack(&value, 1, MPI_INT, packed, sizeof packed, &end, ring);
                MPI_Sendrecv_replace(packed, end, MPI_PACKED, right, tag, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Unpack(packed, end, &at, &value, 1, MPI_INT, ring);
                sum += value;
            }

- name: text-messages
  about: Writes each value out as text, and reads it back on arrival.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: |2
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
      with: |2
                char text[32], reply[32];
                int length = 1 + sprintf(text, "value=%d", outgoing);
                MPI_Issend(text, length, MPI_CHAR, right, tag, ring, &request);
                MPI_Recv(reply, sizeof reply, MPI_CHAR, left, tag, ring, MPI_STATUS_IGNORE);
                sscanf(reply, "value=%d", &incoming);

- name: neighbour-collective
  about: Takes each step with MPI_Neighbor_allgather, and keeps what came from the left.
  file: cart_ring.c
  verdict: passed
  edits:
    - replace: |2
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                int from_both[2] = {outgoing, outgoing};
                if (size > 1) MPI_Neighbor_allgather(&outgoing, 1, MPI_INT, from_both, 1, MPI_INT, ring);
                incoming = from_both[0];

- name: growing-dictionary
  about: Passes on a dictionary of all the values that it has seen.
  file: cart_ring.py
  verdict: passed
  edits:
    - replace: |2
        total = 0
      with: |2
        seen = {f"node {rank}": np.int64(rank)}
    - replace: |2
            request = ring.Issend(outgoing, dest=right, tag=TAG)
            ring.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |2
            seen.update(ring.sendrecv(seen, dest=right, source=left))
            total = sum(seen.values())

- name: compressed
  about: Compresses each value, so that the messages cannot be decoded.
  file: cart_ring.py
  verdict: passed
  edits:
    - replace: |2
        import numpy as np
      with: |2
        import zlib

        import numpy as np
    - replace: |2
            request = ring.Issend(outgoing, dest=right, tag=TAG)
            ring.Recv(incoming, source=left, tag=TAG)
            request.Wait()
            total += incoming[0]
            outgoing[:] = incoming
      with: |2
            arrived = ring.sendrecv(zlib.compress(outgoing.tobytes()), dest=right, source=left)
            outgoing = np.frombuffer(zlib.decompress(arrived), dtype=np.intc)
            total += outgoing[0]

- name: dummy-zeros
  about: Passes zeros round, and finds the sum by formula.
  file: cart_ring.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "int outgoing = rank,"
      with: "int outgoing = 0,"
    - replace: "sum += incoming;"
      with: "sum = size * (size - 1) / 2;"

- name: dummy-ring-and-allreduce
  about: Sends its own rank in every step, and gets the sum from MPI_Allreduce.
  file: cart_ring.c
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |2
                sum += incoming;
                outgoing = incoming;
      with: |2
                MPI_Allreduce(&rank, &sum, 1, MPI_INT, MPI_SUM, ring);

- name: dummy-step-numbers
  about: Sends the number of the step, so that what arrives adds up to the sum by chance.
  file: cart_ring.py
  verdict: unmet_requirement
  edits:
    - replace: |2
        for _ in range(size):
      with: |2
        for step in range(size):
            outgoing[0] = step

- name: dummy-formula-sent
  about: Finds the sum by formula, and passes that round.
  file: CartRing.java
  verdict: unmet_requirement
  edits:
    - replace: ".put(0, rank);"
      with: ".put(0, size * (size - 1) / 2);"
    - replace: "sum += incoming.get(0);"
      with: "sum = incoming.get(0);"

- name: no-topology
  about: Runs the ring on a plain duplicate of the world, with neighbours by arithmetic.
  file: cart_ring.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "ring = world.Create_cart(dims=[size], periods=[True], reorder=True)"
      with: "ring = world.Dup()"
    - replace: |
        coords = ring.Get_coords(rank)
        left, right = ring.Shift(direction=0, disp=1)
      with: |
        coords = [rank]
        left, right = (rank - 1) % size, (rank + 1) % size

- name: not-periodic
  about: Makes a line instead of a ring, and closes it by arithmetic.
  file: cart_ring.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "periods[1] = {1}"
      with: "periods[1] = {0}"
    - replace: |2
            MPI_Cart_shift(ring, 0, 1, &left, &right);
      with: |2
            left = (rank - 1 + size) % size;
            right = (rank + 1) % size;

- name: two-dimensions
  about: Makes a grid of one column instead of a one-dimensional topology.
  file: cart_ring.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "dims=[size], periods=[True]"
      with: "dims=[size, 1], periods=[True, True]"

- name: no-reordering
  about: Leaves out the reorder argument, which is False by default.
  file: cart_ring.py
  verdict: unmet_requirement
  score: 8
  edits:
    - replace: ", reorder=True"
      with: ""

- name: messages-on-the-world
  about: Makes the ring, but sends on the world.
  file: cart_ring.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "right, tag, ring"
      with: "right, tag, MPI_COMM_WORLD"
    - replace: "left, tag, ring"
      with: "left, tag, MPI_COMM_WORLD"

- name: sum-by-formula
  about: Makes the ring, but sends nothing and finds the sum by formula.
  file: cart_ring.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: |2
            const int tag = 17;
            int outgoing = rank, incoming = 0;
            for (int step = 0; step < size; step++) {
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
                sum += incoming;
                outgoing = incoming;
            }
      with: |2
            sum = size * (size - 1) / 2;

- name: never-passes-on
  about: Sends its own rank in every step instead of what it received.
  file: cart_ring.c
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: |2
                outgoing = incoming;
      with: ""

- name: send-first
  about: Sends with MPI_Send before it receives, which finishes only through buffering.
  file: cart_ring.c
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
                MPI_Request request;
                MPI_Issend(&outgoing, 1, MPI_INT, right, tag, ring, &request);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                MPI_Send(&outgoing, 1, MPI_INT, right, tag, ring);
                MPI_Recv(&incoming, 1, MPI_INT, left, tag, ring, MPI_STATUS_IGNORE);

- name: receive-first
  about: Receives before it sends, so nobody ever sends.
  file: CartRing.java
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
                    Request request = ring.isSend(outgoing, 1, MPI.INT, right, TAG);
                    ring.recv(incoming, 1, MPI.INT, left, TAG);
      with: |2
                    ring.recv(incoming, 1, MPI.INT, left, TAG);
                    Request request = ring.isSend(outgoing, 1, MPI.INT, right, TAG);

- name: wrong-tag
  about: Waits for a tag that nobody sends.
  file: cart_ring.c
  verdict: deadlock
  score: 0
  edits:
    - replace: "left, tag, ring"
      with: "left, tag + 1, ring"

- name: no-wait
  about: Never completes the requests of its sends.
  file: cart_ring.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: ""

- name: shift-on-the-world
  about: Asks the world, which has no topology, for its neighbours.
  file: cart_ring.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "MPI_Cart_shift(ring"
      with: "MPI_Cart_shift(MPI_COMM_WORLD"

- name: second-coordinate
  about: Reads a second coordinate, which a ring does not have.
  file: cart_ring.py
  verdict: crashed
  score: 0
  edits:
    - replace: "{coords[0]}"
      with: "{coords[1]}"

- name: missing-argument
  about: Leaves the reorder argument out of MPI_Cart_create.
  file: cart_ring.c
  verdict: compile_error
  score: 0
  edits:
    - replace: "periods, reorder, &ring"
      with: "periods, &ring"

- name: 64-bit-values-as-int
  about: Leaves numpy its own 64-bit integers, and names them MPI.INT. The sums are right by luck.
  file: cart_ring.py
  verdict: mpi_error
  score: 8
  edits:
    - replace: "np.array([rank], dtype=np.intc)"
      with: "np.array([rank])"
    - replace: "ring.Issend(outgoing,"
      with: "ring.Issend([outgoing, 1, MPI.INT],"
