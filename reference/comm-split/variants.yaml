# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: lower-case-allreduce
  about: Uses True and False as the colours, and the allreduce that pickles Python objects.
  file: comm_split.py
  verdict: passed
  edits:
    - replace: "0 if rank < (size + 2) // 3 else 1"
      with: "rank > (size - 1) // 3"
    - replace: |
        sub_comm.Allreduce(np.array([rank], dtype=np.intc), sum_a, op=MPI.SUM)
        sub_comm.Allreduce(np.array([sub_rank], dtype=np.intc), sum_b, op=MPI.SUM)
      with: |
        sum_a[0] = sub_comm.allreduce(rank)
        sum_b[0] = sub_comm.allreduce(sub_rank)

- name: last-third-rounded-down
  about: Takes the last ranks as the third, rounds it down, and uses the colours 7 and 3.
  file: comm_split.c
  verdict: passed
  edits:
    - replace: "rank < (size + 2) / 3 ? 0 : 1"
      with: "rank >= size - size / 3 ? 7 : 3"

- name: every-third-rank
  about: Takes every third rank as the third, with the world rank as the key.
  file: CommSplit.java
  verdict: passed
  edits:
    - replace: "rank < (size + 2) / 3 ? 0 : 1"
      with: "rank % 3 == 0 ? 1 : 2"
    - replace: "split(color, 0)"
      with: "split(color, rank)"

- name: groups
  about: Makes the parts from groups with MPI_Comm_create.
  file: comm_split.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Comm_split(MPI_COMM_WORLD, color, 0, &sub_comm);
      with: |2
            int third[1][3] = {{0, (size + 2) / 3 - 1, 1}};
            MPI_Group everyone, part;
            MPI_Comm_group(MPI_COMM_WORLD, &everyone);
            if (color == 0) {
                MPI_Group_range_incl(everyone, 1, third, &part);
            } else {
                MPI_Group_range_excl(everyone, 1, third, &part);
            }
            MPI_Comm_create(MPI_COMM_WORLD, part, &sub_comm);

- name: in-place-on-a-duplicate
  about: Finds both sums in one in-place reduction, on a duplicate that is never freed.
  file: comm_split.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            MPI_Comm copy;
            MPI_Comm_dup(sub_comm, &copy);
            int sums[2] = {rank, sub_rank};
            MPI_Allreduce(MPI_IN_PLACE, sums, 2, MPI_INT, MPI_SUM, copy);
            sum_a = sums[0];
            sum_b = sums[1];

- name: rank-0-prints-all
  about: Gathers the lines, with no padding in them, and prints them all on rank 0.
  file: comm_split.py
  verdict: passed
  edits:
    - replace: |
        print(
            f"PE world:{rank:3d}, color={color} sub:{sub_rank:3d}, "
            f"SumA={sum_a[0]:3d}, SumB={sum_b[0]:3d} in sub_comm"
        )
      with: |
        line = f"PE world: {rank}, color={color} sub: {sub_rank}, SumA={sum_a[0]}, SumB={sum_b[0]} in sub_comm"
        lines = world.gather(line, root=0)
        if rank == 0:
            print("\n".join(lines))

- name: doubles-without-blocking
  about: Reduces both ranks as doubles with MPI_Iallreduce.
  file: comm_split.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            double own[2] = {rank, sub_rank}, sums[2];
            MPI_Request request;
            MPI_Iallreduce(own, sums, 2, MPI_DOUBLE, MPI_SUM, sub_comm, &request);
            MPI_Wait(&request, MPI_STATUS_IGNORE);
            sum_a = (int)sums[0], sum_b = (int)sums[1];

- name: reduce-and-broadcast
  about: Reduces to the first rank of each part, which broadcasts the sums as bytes.
  file: comm_split.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            int sums[2] = {rank, sub_rank};
            MPI_Reduce(sub_rank == 0 ? MPI_IN_PLACE : sums, sub_rank == 0 ? sums : NULL, 2, MPI_INT, MPI_SUM, 0, sub_comm);
            MPI_Bcast(sums, sizeof sums, MPI_BYTE, 0, sub_comm);
            sum_a = sums[0], sum_b = sums[1];

- name: allgather-in-place
  about: Gathers the world ranks in place, and adds up them and their positions.
  file: comm_split.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            int members, ranks[size];
            MPI_Comm_size(sub_comm, &members);
            ranks[sub_rank] = rank;
            MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, ranks, 1, MPI_INT, sub_comm);
            for (int i = 0; i < members; i++) sum_a += ranks[i], sum_b += i;

- name: dictionaries-and-a-greeting
  about: Broadcasts a greeting, and reduces dictionaries with a function of its own.
  file: comm_split.py
  verdict: passed
  edits:
    - replace: |2
        sub_comm.Allreduce(np.array([rank], dtype=np.intc), sum_a, op=MPI.SUM)
        sub_comm.Allreduce(np.array([sub_rank], dtype=np.intc), sum_b, op=MPI.SUM)
      with: |2
        sub_comm.bcast("hello")
        sums = sub_comm.allreduce({"a": rank, "b": sub_rank}, op=lambda x, y: {key: x[key] + y[key] for key in x})
        sum_a[0], sum_b[0] = sums["a"], sums["b"]

- name: one-complex-number
  about: Reduces both ranks as the parts of one complex number.
  file: comm_split.py
  verdict: passed
  edits:
    - replace: |2
        sub_comm.Allreduce(np.array([rank], dtype=np.intc), sum_a, op=MPI.SUM)
        sub_comm.Allreduce(np.array([sub_rank], dtype=np.intc), sum_b, op=MPI.SUM)
      with: |2
        both = sub_comm.allreduce(complex(rank, sub_rank))
        sum_a[0], sum_b[0] = both.real, both.imag

- name: dummy-zeros
  about: Reduces zeros, and finds the sums by formula.
  file: comm_split.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            int members;
            MPI_Comm_size(sub_comm, &members);
            MPI_Allreduce(MPI_IN_PLACE, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            sum_b = members * (members - 1) / 2;
            sum_a = sum_b + members * (rank - sub_rank);

- name: dummy-broadcast
  about: Broadcasts None in each part, and finds the sums by formula.
  file: comm_split.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
        sub_comm.Allreduce(np.array([rank], dtype=np.intc), sum_a, op=MPI.SUM)
        sub_comm.Allreduce(np.array([sub_rank], dtype=np.intc), sum_b, op=MPI.SUM)
      with: |2
        sub_comm.bcast(None)
        sum_b[0] = sum(range(sub_comm.size))
        sum_a[0] = sum_b[0] + sub_comm.size * (rank - sub_rank)

- name: dummy-maximum
  about: Takes the maximum of the ranks, and finds the sums by formula.
  file: CommSplit.java
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
                subComm.allReduce(new int[] {rank}, sumA, 1, MPI.INT, MPI.SUM);
                subComm.allReduce(new int[] {subRank}, sumB, 1, MPI.INT, MPI.SUM);
      with: |2
                subComm.allReduce(new int[] {rank}, sumA, 1, MPI.INT, MPI.MAX);
                subComm.allReduce(new int[] {subRank}, sumB, 1, MPI.INT, MPI.MAX);
                sumB[0] = subComm.getSize() * (subComm.getSize() - 1) / 2;
                sumA[0] = sumB[0] + subComm.getSize() * (rank - subRank);

- name: no-split
  about: Works every value out by formula and makes no communicator.
  file: comm_split.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            MPI_Comm_split(MPI_COMM_WORLD, color, 0, &sub_comm);
      with: |2
            int third = (size + 2) / 3;
            int first = color ? third : 0, members = color ? size - third : third;
    - replace: "MPI_Comm_rank(sub_comm, &sub_rank);"
      with: "sub_rank = rank - first;"
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            sum_b = members * (members - 1) / 2;
            sum_a = sum_b + members * first;
    - replace: |2
            MPI_Comm_free(&sub_comm);
      with: ""

- name: split-in-other-parts
  about: Reduces over the even and the odd ranks, then prints the values of the thirds by formula.
  file: comm_split.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, rank % 2, 0"
    - replace: |2
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            int third = (size + 2) / 3;
            int first = color ? third : 0, members = color ? size - third : third;
            sub_rank = rank - first;
            sum_b = members * (members - 1) / 2;
            sum_a = sum_b + members * first;

- name: barrier-only
  about: Splits, but only meets at a barrier there and finds the sums by formula.
  file: comm_split.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |
        sub_comm.Allreduce(np.array([rank], dtype=np.intc), sum_a, op=MPI.SUM)
        sub_comm.Allreduce(np.array([sub_rank], dtype=np.intc), sum_b, op=MPI.SUM)
      with: |
        sub_comm.Barrier()
        sum_b[0] = sum(range(sub_comm.Get_size()))
        sum_a[0] = sum_b[0] + sub_comm.Get_size() * (rank - sub_rank)

- name: sums-on-the-world
  about: Splits, but reduces on the world, with a slot for each colour.
  file: comm_split.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            int sums[4] = {0};
            sums[2 * color] = rank;
            sums[2 * color + 1] = sub_rank;
            MPI_Allreduce(MPI_IN_PLACE, sums, 4, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
            sum_a = sums[2 * color];
            sum_b = sums[2 * color + 1];

- name: halves
  about: Splits the world in halves.
  file: comm_split.py
  verdict: wrong_output
  score: 0
  edits:
    - replace: "0 if rank < (size + 2) // 3 else 1"
      with: "0 if rank < size // 2 else 1"

- name: fixed-boundary
  about: Splits at rank 4, as in the sample, which makes a third only of 6 and of 12 ranks.
  file: comm_split.c
  verdict: wrong_output
  score: 5
  edits:
    - replace: "rank < (size + 2) / 3 ? 0 : 1"
      with: "rank < 4 ? 0 : 1"

- name: reversed-order
  about: Passes a key that reverses the order of the ranks.
  file: comm_split.c
  verdict: wrong_output
  score: 0
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, color, size - rank"

- name: reduces-on-the-world
  about: Sums the world ranks over the world instead of the part.
  file: CommSplit.java
  verdict: wrong_output
  score: 0
  edits:
    - replace: "subComm.allReduce(new int[] {rank}"
      with: "MPI.COMM_WORLD.allReduce(new int[] {rank}"

- name: receive-first
  about: Sums around a ring in each part, with every rank receiving before it sends.
  file: comm_split.c
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
            MPI_Allreduce(&rank, &sum_a, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            int members, outgoing = rank, incoming;
            MPI_Comm_size(sub_comm, &members);
            for (int step = 0; step < members; step++) {
                MPI_Recv(&incoming, 1, MPI_INT, (sub_rank + members - 1) % members, 0, sub_comm, MPI_STATUS_IGNORE);
                MPI_Send(&outgoing, 1, MPI_INT, (sub_rank + 1) % members, 0, sub_comm);
                sum_a += incoming;
                outgoing = incoming;
            }

- name: freed-too-early
  about: Frees the communicator before the second reduction.
  file: comm_split.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);
      with: |2
            MPI_Comm_free(&sub_comm);
            MPI_Allreduce(&sub_rank, &sum_b, 1, MPI_INT, MPI_SUM, sub_comm);

- name: operators-differ
  about: Asks for the maximum on the first rank of each part and for the sum on the others.
  file: comm_split.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "&sum_a, 1, MPI_INT, MPI_SUM"
      with: "&sum_a, 1, MPI_INT, sub_rank == 0 ? MPI_MAX : MPI_SUM"

- name: number-as-a-buffer
  about: Hands Allreduce a plain int, which is no buffer.
  file: comm_split.py
  verdict: crashed
  score: 0
  edits:
    - replace: "np.array([rank], dtype=np.intc)"
      with: "rank"

- name: missing-colon
  about: Leaves the colon off an if.
  file: comm_split.py
  verdict: compile_error
  score: 0
  edits:
    - replace: |
        color = 0 if rank < (size + 2) // 3 else 1
      with: |
        color = 1
        if rank < (size + 2) // 3
            color = 0
