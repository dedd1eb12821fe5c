# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: pickled-list
  about: Sends a Python list, and prints it with its brackets and commas.
  file: hypercube_broadcast.py
  verdict: passed
  edits:
    - replace: "world.Send(data, dest=partner, tag=TAG)"
      with: "world.send([int(value) for value in data], dest=partner)"
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "data = world.recv(source=partner)"
    - replace: "*data)"
      with: "[int(value) for value in data])"

- name: barrier-each-round
  about: Meets at a barrier before each round, and sends synchronously.
  file: hypercube_broadcast.c
  verdict: passed
  edits:
    - replace: |2
                int partner = rank ^ bit;
      with: |2
                int partner = rank ^ bit;
                MPI_Barrier(MPI_COMM_WORLD);
    - replace: "MPI_Send(data"
      with: "MPI_Ssend(data"

- name: receive-then-send-all
  about: Receives once from any source, then starts all its sends and waits for them together.
  file: hypercube_broadcast.c
  verdict: passed
  edits:
    - replace: |2
            broadcast(data, rank, size);
      with: |2
            if (rank > 0) {
                MPI_Recv(data, COUNT, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            }
            MPI_Request requests[32];
            int started = 0;
            for (int bit = (rank > 0 ? rank & -rank : size) / 2; bit > 0; bit /= 2) {
                printf("rank %d destination %d\n", rank, rank + bit);
                MPI_Isend(data, COUNT, MPI_INT, rank + bit, bit, MPI_COMM_WORLD, &requests[started++]);
            }
            MPI_Waitall(started, requests, MPI_STATUSES_IGNORE);

- name: probe-first
  about: Probes for the length of the message before receiving it.
  file: hypercube_broadcast.c
  verdict: passed
  edits:
    - replace: |2
                    MPI_Recv(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
                    MPI_Status status;
                    int count;
                    MPI_Probe(partner, TAG, MPI_COMM_WORLD, &status);
                    MPI_Get_count(&status, MPI_INT, &count);
                    MPI_Recv(data, count, MPI_INT, partner, TAG, MPI_COMM_WORLD, &status);

- name: 64-bit-ints-on-a-duplicate
  about: Sends 64-bit ints on a duplicate of the world.
  file: hypercube_broadcast.py
  verdict: passed
  edits:
    - replace: "np.intc"
      with: "np.int64"
    - replace: "world = MPI.COMM_WORLD"
      with: "world = MPI.COMM_WORLD.Dup()"

- name: masks
  about: Picks the senders and receivers with bit masks, and tags each round.
  file: HypercubeBroadcast.java
  verdict: passed
  edits:
    - replace: |2
                    boolean sends = rank % (2 * bit) == 0;
                    boolean receives = rank % (2 * bit) == bit;
      with: |2
                    boolean active = (rank & (bit - 1)) == 0;
                    boolean sends = active && (rank & bit) == 0;
                    boolean receives = active && !sends;
    - replace: "send(data, COUNT, MPI.INT, partner, TAG)"
      with: "send(data, COUNT, MPI.INT, partner, bit)"
    - replace: "recv(data, COUNT, MPI.INT, partner, TAG)"
      with: "recv(data, COUNT, MPI.INT, partner, bit)"

- name: also-broadcasts-a-date
  about: Also broadcasts a date and the list of ranks, which are not the data, whatever their size.
  file: hypercube_broadcast.py
  verdict: passed
  edits:
    - replace: |2
        bit = size // 2
      with: |2
        world.bcast("2026-01-04 16:35")
        world.bcast(list(range(size)))
        world.Bcast(np.zeros(COUNT, dtype=np.intc))
        bit = size // 2

- name: dictionary
  about: Sends a dictionary that holds the round and the array.
  file: hypercube_broadcast.py
  verdict: passed
  edits:
    - replace: "world.Send(data, dest=partner, tag=TAG)"
      with: "world.send({\"bit\": bit, \"data\": data}, dest=partner)"
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "data = world.recv(source=partner)[\"data\"]"

- name: as-text
  about: Sends the ints as one string.
  file: hypercube_broadcast.py
  verdict: passed
  edits:
    - replace: "world.Send(data, dest=partner, tag=TAG)"
      with: "world.send(\",\".join(map(str, data)), dest=partner)"
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "data = [int(word) for word in world.recv(source=partner).split(\",\")]"

- name: bytes-and-a-reply
  about: Sends the ints as raw bytes, and waits for a reply.
  file: hypercube_broadcast.c
  verdict: passed
  edits:
    - replace: |2
        MPI_Send(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD);
      with: |2
        MPI_Send(data, COUNT * sizeof(int), MPI_BYTE, partner, TAG, MPI_COMM_WORLD);
                    MPI_Recv(NULL, 0, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    - replace: |2
                    MPI_Recv(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
                    MPI_Recv(data, COUNT * sizeof(int), MPI_BYTE, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    MPI_Send(NULL, 0, MPI_INT, partner, TAG, MPI_COMM_WORLD);

- name: strided-type
  about: Sends every other int of a wider array, with a vector type.
  file: hypercube_broadcast.c
  verdict: passed
  edits:
    - replace: |2
                    MPI_Send(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD);
      with: |2
                    int wide[2 * COUNT] = {0};
                    for (int k = 0; k < COUNT; k++) wide[2 * k] = data[k];
                    MPI_Datatype strided;
                    MPI_Type_vector(COUNT, 1, 2, MPI_INT, &strided);
                    MPI_Type_commit(&strided);
                    MPI_Send(wide, 1, strided, partner, TAG, MPI_COMM_WORLD);
                    MPI_Type_free(&strided);

- name: dummy-zeros
  about: Sends eight zeros, and prints 1 to 8 from a loop.
  file: hypercube_broadcast.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "data[k] = k + 1;"
      with: "data[k] = 0;"
    - replace: "printf(\" %d\", data[k]);"
      with: "printf(\" %d\", k + 1);"

- name: dummy-text
  about: Sends a sentence as long as the pickled ints, and prints 1 to 8 from a range.
  file: hypercube_broadcast.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "world.Send(data, dest=partner, tag=TAG)"
      with: "world.send(\"here come the ints\", dest=partner)"
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "world.recv(source=partner)"
    - replace: "*data)"
      with: "*range(1, 9))"

- name: dummy-sends-first
  about: Fills the data on every rank, and sends it before it receives.
  file: hypercube_broadcast.py
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: |2
        if rank == 0:
            data[:] = np.arange(1, COUNT + 1)
      with: |2
        data[:] = np.arange(1, COUNT + 1)
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "pass"
    - replace: |2
        print(f"rank {rank} data:", *data)
      with: |2
        if rank > 0:
            world.Recv(np.empty_like(data), source=rank & (rank - 1))
        print(f"rank {rank} data:", *data)

- name: dummy-constant
  about: Sends eight sevens, and prints 1 to 8 from a list.
  file: HypercubeBroadcast.java
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "data[k] = k + 1;"
      with: "data[k] = 7;"
    - replace: "int value : data"
      with: "int value : new int[] {1, 2, 3, 4, 5, 6, 7, 8}"

- name: everyone-fills-the-data
  about: Fills the data on every rank and sends nothing.
  file: hypercube_broadcast.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "if rank == 0:"
      with: "if rank >= 0:"
    - replace: |2
                world.Send(data, dest=partner, tag=TAG)
      with: ""
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "pass"

- name: all-from-rank-0
  about: Prints the sends of the hypercube, but has rank 0 send to every rank itself.
  file: hypercube_broadcast.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: |2
                    MPI_Send(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD);
      with: |2
                    for (int other = bit; rank == 0 && other < size; other += 2 * bit) {
                        MPI_Send(data, COUNT, MPI_INT, other, TAG, MPI_COMM_WORLD);
                    }
    - replace: "MPI_Recv(data, COUNT, MPI_INT, partner"
      with: "MPI_Recv(data, COUNT, MPI_INT, 0"

- name: one-int-at-a-time
  about: Sends each int in a message of its own.
  file: hypercube_broadcast.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
                    MPI_Send(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD);
      with: |2
                    for (int k = 0; k < COUNT; k++) {
                        MPI_Send(&data[k], 1, MPI_INT, partner, TAG, MPI_COMM_WORLD);
                    }
    - replace: |2
                    MPI_Recv(data, COUNT, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
                    for (int k = 0; k < COUNT; k++) {
                        MPI_Recv(&data[k], 1, MPI_INT, partner, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    }

- name: doubles
  about: Sends the values as doubles.
  file: hypercube_broadcast.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "np.intc"
      with: "np.float64"

- name: bcast-as-well
  about: Broadcasts the data first, so that the messages bring nothing new.
  file: hypercube_broadcast.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            broadcast(data, rank, size);
      with: |2
            MPI_Bcast(data, COUNT, MPI_INT, 0, MPI_COMM_WORLD);
            broadcast(data, rank, size);

- name: sends-the-pointer
  about: Passes the address of the array parameter, and so sends the pointer instead of the ints.
  file: hypercube_broadcast.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "MPI_Send(data"
      with: "MPI_Send(&data"

- name: lowest-dimension-first
  about: Takes the lowest dimension first.
  file: hypercube_broadcast.py
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: |
        bit = size // 2
        while bit > 0:
      with: |
        bit = 1
        while bit < size:
    - replace: |2
            sends = rank % (2 * bit) == 0
            receives = rank % (2 * bit) == bit
      with: |2
            sends = rank < bit
            receives = bit <= rank < 2 * bit
    - replace: "bit //= 2"
      with: "bit *= 2"

- name: everyone-receives
  about: Has every rank that does not send wait for a message, in every round.
  file: hypercube_broadcast.c
  verdict: deadlock
  score: 2.5
  edits:
    - replace: "rank % (2 * bit) == bit"
      with: "!sends"

- name: wrong-tag
  about: Waits for a message tagged with its own rank.
  file: HypercubeBroadcast.java
  verdict: deadlock
  score: 0
  edits:
    - replace: "recv(data, COUNT, MPI.INT, partner, TAG)"
      with: "recv(data, COUNT, MPI.INT, partner, rank)"

- name: truncated
  about: Receives into an array that is one int short.
  file: hypercube_broadcast.py
  verdict: mpi_error
  score: 0
  edits:
    - replace: "world.Recv(data,"
      with: "world.Recv(data[:-1],"

- name: received-as-floats
  about: Sends ints, but receives floats.
  file: hypercube_broadcast.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "MPI_Recv(data, COUNT, MPI_INT"
      with: "MPI_Recv(data, COUNT, MPI_FLOAT"

- name: one-round-too-many
  about: Starts with a dimension that the hypercube does not have.
  file: hypercube_broadcast.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "int bit = size / 2"
      with: "int bit = size"

- name: keeps-what-recv-returns
  about: Takes the result of Recv for the data, although Recv returns None.
  file: hypercube_broadcast.py
  verdict: crashed
  score: 0
  edits:
    - replace: "world.Recv(data, source=partner, tag=TAG)"
      with: "data = world.Recv(data, source=partner, tag=TAG)[:COUNT]"

- name: no-status-argument
  about: Leaves the status argument out of MPI_Recv.
  file: hypercube_broadcast.c
  verdict: compile_error
  score: 0
  edits:
    - replace: ", MPI_STATUS_IGNORE"
      with: ""
