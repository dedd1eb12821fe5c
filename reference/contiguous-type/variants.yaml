# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: sendrecv
  about: Exchanges with MPI_Sendrecv, and never frees the type.
  file: contiguous_type.c
  verdict: passed
  edits:
    - replace: |2
                MPI_Request request;
                MPI_Issend(outgoing, 1, pair_type, right, TAG, MPI_COMM_WORLD, &request);
                MPI_Recv(incoming, 1, pair_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                MPI_Sendrecv(outgoing, 1, pair_type, right, TAG,
                             incoming, 1, pair_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    - replace: |2
            MPI_Type_free(&pair_type);
      with: ""

- name: irecv-first-one-step-fewer
  about: Posts a receive from any source first, starts from its own pair and takes one step fewer.
  file: contiguous_type.c
  verdict: passed
  edits:
    - replace: |2
            int sum[2] = {0, 0};
            for (int step = 0; step < size; step++) {
      with: |2
            int sum[2] = {rank, 10 * rank};
            for (int step = 1; step < size; step++) {
    - replace: |2
                MPI_Issend(outgoing, 1, pair_type, right, TAG, MPI_COMM_WORLD, &request);
                MPI_Recv(incoming, 1, pair_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
                MPI_Irecv(incoming, 1, pair_type, MPI_ANY_SOURCE, TAG, MPI_COMM_WORLD, &request);
                MPI_Ssend(outgoing, 1, pair_type, right, TAG, MPI_COMM_WORLD);

- name: numpy-record
  about: Keeps the pair in a numpy record with two fields.
  file: contiguous_type.py
  verdict: passed
  edits:
    - replace: |
        outgoing = np.array([rank, 10 * rank], dtype=np.intc)
        incoming = np.full_like(outgoing, -1)
        total = np.zeros_like(outgoing)
      with: |
        pair = np.dtype([('i', np.intc), ('j', np.intc)])
        outgoing = np.array((rank, 10 * rank), dtype=pair)
        incoming = np.empty_like(outgoing)
        total = [0, 0]
    - replace: |2
            total += incoming
            outgoing[:] = incoming
      with: |2
            total[0] += incoming['i']
            total[1] += incoming['j']
            outgoing = incoming.copy()

- name: 64-bit-ints-leftwards
  about: Uses 64-bit ints, and passes them to the left with Sendrecv_replace.
  file: contiguous_type.py
  verdict: passed
  edits:
    - replace: "MPI.INT.Create_contiguous(2)"
      with: "MPI.INT64_T.Create_contiguous(2)"
    - replace: "dtype=np.intc"
      with: "dtype=np.int64"
    - replace: |2
            request = world.Issend([outgoing, 1, pair_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, pair_type], source=left, tag=TAG)
            request.Wait()
      with: |2
            world.Sendrecv_replace([outgoing, pair_type], dest=left, source=right)
            incoming[:] = outgoing

- name: polls-with-test
  about: Completes its sends by polling, and prints with spaces for tabs.
  file: ContiguousType.java
  verdict: passed
  edits:
    - replace: |2
                    request.waitFor();
      with: |2
                    while (!request.test()) {
                        Thread.yield();
                    }
    - replace: 'PE%d:\tSum = %d\t%d'
      with: "PE %d: sum=%d %d"

- name: running-totals
  about: Passes on running totals instead of the pair that it received.
  file: contiguous_type.c
  verdict: passed
  edits:
    - replace: |2
                sum[0] += incoming[0];
                sum[1] += incoming[1];
                memcpy(outgoing, incoming, sizeof outgoing);
      with: |2
                memcpy(sum, incoming, sizeof sum);
                outgoing[0] = incoming[0] + rank;
                outgoing[1] = incoming[1] + 10 * rank;

- name: both-ways-at-once
  about: Passes the pairs to both sides, and so takes half as many steps.
  file: contiguous_type.c
  verdict: passed
  edits:
    - replace: "int sum[2] = {0, 0};"
      with: "int sum[2] = {rank, 10 * rank}, leftwards[2] = {rank, 10 * rank};"
    - replace: "int step = 0; step < size; step++"
      with: "int step = 1; 2 * step <= size; step++"
    - replace: |2
                sum[1] += incoming[1];
      with: |2
                sum[1] += incoming[1];
                if (2 * step < size) {
                    MPI_Sendrecv_replace(leftwards, 1, pair_type, left, 1, right, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    sum[0] += leftwards[0];
                    sum[1] += leftwards[1];
                }

- name: handshake-with-the-type
  about: Tells its left neighbour before each step that it is ready, with a pair of ones.
  file: contiguous_type.c
  verdict: passed
  edits:
    - replace: |2
                MPI_Request request;
      with: |2
                int ready[2] = {1, 1};
                MPI_Sendrecv_replace(ready, 1, pair_type, left, 1, right, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                MPI_Request request;

- name: unsigned-shorts
  about: Keeps the pair in 16-bit unsigned integers, and checks the sums with an allreduce.
  file: contiguous_type.py
  verdict: passed
  edits:
    - replace: "MPI.INT.Create_contiguous(2)"
      with: "MPI.UNSIGNED_SHORT.Create_contiguous(2)"
    - replace: "dtype=np.intc"
      with: "dtype=np.uint16"
    - replace: "np.full_like(outgoing, -1)"
      with: "np.empty_like(outgoing)"
    - replace: "pair_type.Free()"
      with: "assert total[0] == world.allreduce(rank)"

- name: persistent-requests
  about: Sets up both requests once and starts them in each step.
  file: contiguous_type.py
  verdict: passed
  edits:
    - replace: |2
        for _ in range(size):
      with: |2
        requests = [
            world.Recv_init([incoming, 1, pair_type], source=left),
            world.Send_init([outgoing, 1, pair_type], dest=right),
        ]
        for _ in range(size):
    - replace: |2
            request = world.Issend([outgoing, 1, pair_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, pair_type], source=left, tag=TAG)
            request.Wait()
      with: |2
            MPI.Prequest.Startall(requests)
            MPI.Request.Waitall(requests)

- name: dummy-second-int
  about: Sends 0 as the second int, and makes the second sum from the first.
  file: contiguous_type.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "{rank, 10 * rank};"
      with: "{rank, 0};"
    - replace: "sum[1] += incoming[1];"
      with: "sum[1] = 10 * sum[0];"

- name: dummy-with-pickles
  about: Sends its own pair with the type in every step, while the pairs go round pickled.
  file: contiguous_type.py
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |2
        total = np.zeros_like(outgoing)
      with: |2
        total = np.zeros_like(outgoing)
        pair = outgoing.copy()
    - replace: |2
            total += incoming
            outgoing[:] = incoming
      with: |2
            pair = world.sendrecv(pair, dest=right, source=left)
            total += pair

- name: dummy-zeros
  about: Passes zeros round, and finds the sums by formula.
  file: ContiguousType.java
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: ".put(0, rank).put(1, 10 * rank);"
      with: ";"
    - replace: "sum[0] += incoming[0];"
      with: "sum[0] += step;"
    - replace: "sum[1] += incoming[1];"
      with: "sum[1] += 10 * step;"

- name: no-type
  about: Makes no type, and sends the pair pickled.
  file: contiguous_type.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |
        pair_type = MPI.INT.Create_contiguous(2)
        pair_type.Commit()
      with: ""
    - replace: |2
            request = world.Issend([outgoing, 1, pair_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, pair_type], source=left, tag=TAG)
            request.Wait()
      with: |2
            incoming = world.sendrecv(outgoing, dest=right, source=left)
    - replace: |
        pair_type.Free()
      with: ""

- name: type-never-used
  about: Commits the type, but sends and receives two MPI_INTs.
  file: contiguous_type.c
  verdict: unmet_requirement
  edits:
    - replace: "outgoing, 1, pair_type"
      with: "outgoing, 2, MPI_INT"
    - replace: "incoming, 1, pair_type"
      with: "incoming, 2, MPI_INT"

- name: type-only-in-sends
  about: Sends with the type, but receives two MPI_INTs.
  file: contiguous_type.c
  verdict: unmet_requirement
  edits:
    - replace: "incoming, 1, pair_type"
      with: "incoming, 2, MPI_INT"

- name: type-only-in-receives
  about: Receives with the type, but sends the plain array.
  file: contiguous_type.py
  verdict: unmet_requirement
  edits:
    - replace: "[outgoing, 1, pair_type]"
      with: "outgoing"

- name: vector-type
  about: Describes the pair with a vector type.
  file: contiguous_type.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI_Type_contiguous(2, MPI_INT"
      with: "MPI_Type_vector(2, 1, 1, MPI_INT"

- name: type-of-one-int
  about: Makes a type of one int and sends two of those.
  file: contiguous_type.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI_Type_contiguous(2,"
      with: "MPI_Type_contiguous(1,"
    - replace: "outgoing, 1, pair_type"
      with: "outgoing, 2, pair_type"
    - replace: "incoming, 1, pair_type"
      with: "incoming, 2, pair_type"

- name: type-of-doubles
  about: Makes the pair two doubles.
  file: contiguous_type.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI.INT.Create_contiguous(2)"
      with: "MPI.DOUBLE.Create_contiguous(2)"
    - replace: "dtype=np.intc"
      with: "dtype=np.float64"

- name: passes-on-half
  about: Passes on only the first member of the pair.
  file: contiguous_type.c
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: "memcpy(outgoing, incoming, sizeof outgoing);"
      with: "outgoing[0] = incoming[0];"

- name: send-first
  about: Sends with Send before it receives, which finishes only through buffering.
  file: contiguous_type.py
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
            request = world.Issend([outgoing, 1, pair_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, pair_type], source=left, tag=TAG)
            request.Wait()
      with: |2
            world.Send([outgoing, 1, pair_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, pair_type], source=left, tag=TAG)

- name: uncommitted
  about: Never commits the type.
  file: contiguous_type.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
            MPI_Type_commit(&pair_type);
      with: ""

- name: truncated
  about: Receives the pair into room for one int.
  file: contiguous_type.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "incoming, 1, pair_type"
      with: "incoming, 1, MPI_INT"

- name: ring-not-closed
  about: Has the last rank send to a rank that does not exist.
  file: contiguous_type.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "(rank + 1) % size"
      with: "rank + 1"

- name: buffer-not-direct
  about: Gives a non-blocking send a buffer on the Java heap.
  file: ContiguousType.java
  verdict: crashed
  score: 0
  edits:
    - replace: "MPI.newIntBuffer(2)"
      with: "IntBuffer.allocate(2)"

- name: misspelt-type
  about: Misspells MPI_Datatype.
  file: contiguous_type.c
  verdict: compile_error
  score: 0
  edits:
    - replace: "MPI_Datatype pair_type"
      with: "MPI_DataType pair_type"
