# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: twenty-doubles
  about: Casts both arrays to doubles and sends twenty of those.
  file: complex_ring.cpp
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(a.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX, right, TAG,
                         b.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX, left, TAG,
                         MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Sendrecv(reinterpret_cast<double *>(a.data()), 2 * COUNT, MPI_DOUBLE, right, TAG,
                         reinterpret_cast<double *>(b.data()), 2 * COUNT, MPI_DOUBLE, left, TAG,
                         MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: received-as-doubles
  about: Sends ten complex values, receives them as twenty doubles, and prints decimals.
  file: complex_ring.c
  verdict: passed
  edits:
    - replace: "b, COUNT, MPI_C_DOUBLE_COMPLEX"
      with: "b, 2 * COUNT, MPI_DOUBLE"
    - replace: "(%g,%g)"
      with: "(%.2f, %.2f)"

- name: isend-and-irecv
  about: Starts both calls without blocking, and names Fortran's complex type.
  file: complex_ring.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Request requests[2];
            MPI_Irecv(b, COUNT, MPI_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, &requests[0]);
            MPI_Isend(a, COUNT, MPI_DOUBLE_COMPLEX, right, TAG, MPI_COMM_WORLD, &requests[1]);
            MPI_Waitall(2, requests, MPI_STATUSES_IGNORE);

- name: buffered-send
  about: Sends before it receives, which is safe with MPI_Bsend and a buffer of its own.
  file: complex_ring.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            static char space[sizeof a + MPI_BSEND_OVERHEAD + 64];
            MPI_Buffer_attach(space, sizeof space);
            MPI_Bsend(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG, MPI_COMM_WORLD);
            MPI_Recv(b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            void *detached;
            int bytes;
            MPI_Buffer_detach(&detached, &bytes);

- name: sendrecv-replace
  about: Exchanges a copy of the array in place.
  file: complex_ring.py
  verdict: passed
  edits:
    - replace: |
        world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)
      with: |
        b = a.copy()
        world.Sendrecv_replace(b, dest=right, source=left)

- name: plain-doubles
  about: Sends the array as the twenty doubles that it is.
  file: ComplexRing.java
  verdict: passed
  edits:
    - replace: "a, COUNT, MPI.DOUBLE_COMPLEX"
      with: "a, a.length, MPI.DOUBLE"
    - replace: "b, COUNT, MPI.DOUBLE_COMPLEX"
      with: "b, b.length, MPI.DOUBLE"

- name: one-item-of-a-type
  about: Describes the whole array as one contiguous type.
  file: complex_ring.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Datatype array;
            MPI_Type_contiguous(COUNT, MPI_C_DOUBLE_COMPLEX, &array);
            MPI_Type_commit(&array);
            MPI_Sendrecv(a, 1, array, right, TAG, b, 1, array, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: real-parts-first
  about: Sends all the real parts and then all the imaginary ones, with a type that picks them out.
  file: complex_ring.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Datatype half, both;
            MPI_Type_vector(COUNT, 1, 2, MPI_DOUBLE, &half);
            MPI_Type_create_hvector(2, 1, sizeof(double), half, &both);
            MPI_Type_commit(&both);
            MPI_Sendrecv(a, 1, both, right, TAG, b, 1, both, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: neighbour-collective
  about: Makes a graph with one edge from each rank, and sends along it with MPI_Neighbor_allgather.
  file: complex_ring.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Comm ring;
            int weight = 1;
            MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 1, &left, &weight, 1, &right, &weight, MPI_INFO_NULL, 0, &ring);
            MPI_Neighbor_allgather(a, COUNT, MPI_C_DOUBLE_COMPLEX, b, COUNT, MPI_C_DOUBLE_COMPLEX, ring);

- name: after-a-trial-run
  about: Tries the exchange with zeros first, and sends a pickled note after it.
  file: complex_ring.py
  verdict: passed
  edits:
    - replace: |2
        world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)
      with: |2
        world.Sendrecv_replace(b, dest=right, source=left)
        world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)
        world.sendrecv({"sent": COUNT}, dest=right, source=left)

- name: persistent-requests
  about: Sets up both requests before it fills the array, and starts them afterwards.
  file: complex_ring.py
  verdict: passed
  edits:
    - replace: |2
        world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)
      with: |2
        outgoing = np.zeros_like(a)
        requests = [world.Recv_init(b, source=left), world.Send_init(outgoing, dest=right)]
        outgoing[:] = a
        for request in requests:
            request.Start()
        MPI.Request.Waitall(requests)

- name: dummy-real-parts
  about: Sends only the real parts, and prints the imaginary ones by formula.
  file: complex_ring.c
  verdict: unmet_requirement
  score: 3.33
  edits:
    - replace: "k + rank * I;"
      with: "k;"
    - replace: "cimag(b[k])"
      with: "(double)left"

- name: dummy-zeros
  about: Sends zeros, and fills b by formula.
  file: complex_ring.py
  verdict: unmet_requirement
  score: 3.33
  edits:
    - replace: |2
        world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)
      with: |2
        world.Sendrecv_replace(b, dest=right, source=left)
        b[:] = a.real + 1j * left

- name: dummy-own-guess
  about: Sends the array that it will print, instead of its own.
  file: ComplexRing.java
  verdict: unmet_requirement
  score: 3.33
  edits:
    - replace: "number.putImag(rank);"
      with: "number.putImag((rank - 1 + size) % size);"
    - replace: "DoubleComplex.get(b, k)"
      with: "DoubleComplex.get(a, k)"

- name: dummy-constant
  about: Sends a constant, and fills b by formula.
  file: complex_ring.cpp
  verdict: unmet_requirement
  score: 3.33
  edits:
    - replace: "std::complex<double>(k, rank);"
      with: "1;"
    - replace: |2
            print_numbers(rank, reinterpret_cast<const LibraryComplex *>(b.data()));
      with: |2
            for (int k = 1; k <= COUNT; k++) b[k - 1] = std::complex<double>(k, left);
            print_numbers(rank, reinterpret_cast<const LibraryComplex *>(b.data()));

- name: nothing-sent
  about: Writes down what the left neighbour would send.
  file: complex_ring.py
  verdict: unmet_requirement
  edits:
    - replace: "world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)"
      with: "b = a.real + 1j * left"

- name: one-number-at-a-time
  about: Sends each number in a message of its own.
  file: complex_ring.c
  verdict: unmet_requirement
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            for (int k = 0; k < COUNT; k++) {
                MPI_Sendrecv(&a[k], 1, MPI_C_DOUBLE_COMPLEX, right, TAG,
                             &b[k], 1, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            }

- name: single-precision
  about: Uses complex numbers of two 32-bit floats.
  file: complex_ring.py
  verdict: unmet_requirement
  edits:
    - replace: "np.complex128"
      with: "np.complex64"

- name: pickled
  about: Sends a pickled copy instead of the array's own memory.
  file: complex_ring.py
  verdict: unmet_requirement
  edits:
    - replace: "world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)"
      with: "b = world.sendrecv(a, dest=right, source=left)"

- name: ten-doubles
  about: Sends ten doubles, which is half the array.
  file: complex_ring.cpp
  verdict: wrong_output
  score: 0
  edits:
    - replace: "a.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX"
      with: "a.data(), COUNT, MPI_DOUBLE"
    - replace: "b.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX"
      with: "b.data(), COUNT, MPI_DOUBLE"

- name: leftwards
  about: Sends to the left, which shows only with more than two ranks.
  file: complex_ring.c
  verdict: wrong_output
  edits:
    - replace: "right, TAG"
      with: "left, TAG"
    - replace: "b, COUNT, MPI_C_DOUBLE_COMPLEX, left"
      with: "b, COUNT, MPI_C_DOUBLE_COMPLEX, right"

- name: send-first
  about: Sends with MPI_Send before it receives, which finishes only through buffering.
  file: complex_ring.cpp
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
            MPI_Sendrecv(a.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX, right, TAG,
                         b.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX, left, TAG,
                         MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Send(a.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX, right, TAG, MPI_COMM_WORLD);
            MPI_Recv(b.data(), COUNT, MPI_CXX_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: receive-first
  about: Receives before it sends, so nobody ever sends.
  file: complex_ring.py
  verdict: deadlock
  score: 0
  edits:
    - replace: |
        world.Sendrecv(a, dest=right, sendtag=TAG, recvbuf=b, source=left, recvtag=TAG)
      with: |
        world.Recv(b, source=left, tag=TAG)
        world.Send(a, dest=right, tag=TAG)

- name: truncated
  about: Sends ten complex values into room for ten doubles.
  file: complex_ring.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "b, COUNT, MPI_C_DOUBLE_COMPLEX"
      with: "b, COUNT, MPI_DOUBLE"

- name: no-wait
  about: Never completes the request of its send.
  file: complex_ring.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
            MPI_Sendrecv(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG,
                         b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
            MPI_Request request;
            MPI_Isend(a, COUNT, MPI_C_DOUBLE_COMPLEX, right, TAG, MPI_COMM_WORLD, &request);
            MPI_Recv(b, COUNT, MPI_C_DOUBLE_COMPLEX, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);

- name: past-the-end
  about: Counts the elements from 1, and so runs past the end of the vector.
  file: complex_ring.cpp
  verdict: crashed
  score: 0
  edits:
    - replace: "a[k - 1]"
      with: "a.at(k)"

- name: array-too-short
  about: Makes room for ten doubles instead of ten complex numbers.
  file: ComplexRing.java
  verdict: crashed
  score: 0
  edits:
    - replace: "a = new double[2 * COUNT]"
      with: "a = new double[COUNT]"

- name: static-cast
  about: Uses static_cast between unrelated pointer types.
  file: complex_ring.cpp
  verdict: compile_error
  score: 0
  edits:
    - replace: "reinterpret_cast"
      with: "static_cast"
