# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: offsetof-resized
  about: Takes the displacements from offsetof, and commits only a resized copy of the type.
  file: struct_type.c
  verdict: passed
  edits:
    - replace: |
        #include <stdio.h>
      with: |
        #include <stddef.h>
        #include <stdio.h>
    - replace: |2
            MPI_Aint start, i_address, f_address;
            MPI_Get_address(&outgoing, &start);
            MPI_Get_address(&outgoing.i, &i_address);
            MPI_Get_address(&outgoing.f, &f_address);
            MPI_Aint displacements[2] = {MPI_Aint_diff(i_address, start), MPI_Aint_diff(f_address, start)};
      with: |2
            MPI_Aint displacements[2] = {offsetof(struct record, i), offsetof(struct record, f)};
    - replace: |2
            MPI_Type_create_struct(2, lengths, displacements, types, &record_type);
      with: |2
            MPI_Datatype fields;
            MPI_Type_create_struct(2, lengths, displacements, types, &fields);
            MPI_Type_create_resized(fields, 0, sizeof(struct record), &record_type);
            MPI_Type_free(&fields);

- name: padded-record
  about: Has a field between the two that is not sent, and prints the float with an exponent.
  file: struct_type.c
  verdict: passed
  edits:
    - replace: |2
            float f;
      with: |2
            double unsent;
            float f;
    - replace: |2
            struct record outgoing = {rank, 10.0f * rank};
            struct record incoming = {-1, -1.0f};
            struct record sum = {0, 0.0f};
      with: |2
            struct record outgoing = {.i = rank, .f = 10.0f * rank};
            struct record incoming = {0};
            struct record sum = {0};
    - replace: "%.1f"
      with: "%E"

- name: absolute-addresses
  about: Describes one record by absolute addresses, and passes it round from MPI_BOTTOM.
  file: struct_type.c
  verdict: passed
  edits:
    - replace: "{MPI_Aint_diff(i_address, start), MPI_Aint_diff(f_address, start)}"
      with: "{i_address, f_address}"
    - replace: |2
                MPI_Request request;
                MPI_Issend(&outgoing, 1, record_type, right, TAG, MPI_COMM_WORLD, &request);
                MPI_Recv(&incoming, 1, record_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                MPI_Sendrecv_replace(MPI_BOTTOM, 1, record_type, right, TAG, left, TAG,
                                     MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    - replace: |2
                outgoing = incoming;
      with: ""

- name: duplicated-type
  about: Uses a duplicate of the committed type, with the receive posted first.
  file: struct_type.py
  verdict: passed
  edits:
    - replace: "record_type.Commit()"
      with: "record_type = record_type.Commit().Dup()"
    - replace: |2
            request = world.Issend([outgoing, 1, record_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, record_type], source=left, tag=TAG)
      with: |2
            request = world.Irecv([incoming, record_type], source=left, tag=TAG)
            world.Send([outgoing, record_type], dest=right, tag=TAG)

- name: float-first
  about: Lists the float first in the type, and takes the displacements from numpy's dtype.
  file: struct_type.py
  verdict: passed
  edits:
    - replace: |
        start = MPI.Get_address(outgoing)
        displacements = [MPI.Get_address(outgoing[field]) - start for field in ("i", "f")]
      with: |
        displacements = [RECORD.fields[field][1] for field in ('f', 'i')]
    - replace: "[MPI.INT, MPI.FLOAT]"
      with: "[MPI.FLOAT, MPI.INT]"

- name: struct-class
  about: Lets mpi.Struct lay the record out and commit its type.
  file: StructType.java
  verdict: passed
  edits:
    - replace: |2
                int[] lengths = {1, 1};
                int[] displacements = {INT_OFFSET, FLOAT_OFFSET};
                Datatype[] types = {MPI.INT, MPI.FLOAT};
                Datatype recordType = Datatype.createStruct(lengths, displacements, types);
                recordType.commit();
      with: |2
                Struct layout = new Struct() {
                    @Override
                    protected Data newData() {
                        return new Data() {};
                    }
                };
                layout.addInt();
                layout.addFloat();
                Datatype recordType = layout.getType();

- name: running-totals
  about: Passes on running totals instead of the record that it received.
  file: struct_type.c
  verdict: passed
  edits:
    - replace: |2
                outgoing = incoming;
                sum.i += outgoing.i;
                sum.f += outgoing.f;
      with: |2
                sum = incoming;
                outgoing = (struct record){incoming.i + rank, incoming.f + 10.0f * rank};

- name: token-that-keeps-growing
  about: Sends one total round twice, and takes the sums from how much it has grown.
  file: struct_type.c
  verdict: passed
  edits:
    - replace: "step < size; step++"
      with: "step < 2 && size > 1; step++"
    - replace: |2
                MPI_Request request;
                MPI_Issend(&outgoing, 1, record_type, right, TAG, MPI_COMM_WORLD, &request);
                MPI_Recv(&incoming, 1, record_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                MPI_Wait(&request, MPI_STATUS_IGNORE);
      with: |2
                if (rank > 0) MPI_Recv(&incoming, 1, record_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                if (rank > 0) outgoing = (struct record){incoming.i + rank, incoming.f + 10.0f * rank};
                MPI_Send(&outgoing, 1, record_type, right, TAG, MPI_COMM_WORLD);
                if (rank == 0) MPI_Recv(&incoming, 1, record_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    - replace: |2
                sum.i += outgoing.i;
                sum.f += outgoing.f;
      with: |2
                sum = (struct record){incoming.i - sum.i, incoming.f - sum.f};

- name: receives-posted-at-once
  about: Posts all its receives first, each into a record of its own.
  file: struct_type.c
  verdict: passed
  edits:
    - replace: |2
            for (int step = 0; step < size; step++) {
      with: |2
            struct record arrivals[size];
            MPI_Request receives[size];
            for (int step = 0; step < size; step++) {
                MPI_Irecv(&arrivals[step], 1, record_type, left, TAG, MPI_COMM_WORLD, &receives[step]);
            }
            for (int step = 0; step < size; step++) {
    - replace: |2
                MPI_Recv(&incoming, 1, record_type, left, TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
                MPI_Wait(&receives[step], MPI_STATUS_IGNORE);
                incoming = arrivals[step];

- name: 64-bit-int-in-place
  about: Makes the int 64 bits wide, and exchanges the record in place.
  file: struct_type.py
  verdict: passed
  edits:
    - replace: "(\"i\", np.intc)"
      with: "(\"i\", np.int64)"
    - replace: "[MPI.INT, MPI.FLOAT]"
      with: "[MPI.INT64_T, MPI.FLOAT]"
    - replace: |2
            request = world.Issend([outgoing, 1, record_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, record_type], source=left, tag=TAG)
            request.Wait()
      with: |2
            world.Sendrecv_replace([outgoing, 1, record_type], dest=right, source=left)
            incoming = outgoing

- name: with-a-log
  about: Sends a line of text beside each record, and gathers the sums as dictionaries.
  file: struct_type.py
  verdict: passed
  edits:
    - replace: |2
            request.Wait()
      with: |2
            request.Wait()
            world.sendrecv(f"passed on {outgoing[0]}", dest=right, sendtag=1, source=left, recvtag=1)
    - replace: |2
        int_sum, float_sum = total[0]
      with: |2
        int_sum, float_sum = total[0]
        world.gather({"int": int_sum, "float": float_sum})

- name: dummy-uninitialised
  about: Passes a record round that it never filled, and finds the sums by formula.
  file: struct_type.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "outgoing = {rank, 10.0f * rank};"
      with: "outgoing;"
    - replace: "sum.i += outgoing.i;"
      with: "sum.i += step;"
    - replace: "sum.f += outgoing.f;"
      with: "sum.f += 10 * step;"

- name: dummy-own-record
  about: Sends its own record in every step, and finds the sums by formula.
  file: struct_type.py
  verdict: unmet_requirement
  score: 5
  edits:
    - replace: |2
            total["i"] += incoming["i"]
            total["f"] += incoming["f"]
            outgoing[:] = incoming
      with: |2
            total[0] = (sum(range(size)), 10 * sum(range(size)))

- name: dummy-constant
  about: Passes a constant record round, and finds the sums by formula.
  file: StructType.java
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "newRecord(rank, 10f * rank)"
      with: "newRecord(42, 4.2f)"
    - replace: "intSum += i;"
      with: "intSum += step;"
    - replace: "floatSum += f;"
      with: "floatSum += 10 * step;"

- name: sent-as-bytes
  about: Commits the type, but sends and receives the record as bytes.
  file: struct_type.c
  verdict: unmet_requirement
  edits:
    - replace: "&outgoing, 1, record_type"
      with: "&outgoing, sizeof outgoing, MPI_BYTE"
    - replace: "&incoming, 1, record_type"
      with: "&incoming, sizeof incoming, MPI_BYTE"

- name: received-as-bytes
  about: Sends with the type, but receives bytes.
  file: struct_type.c
  verdict: unmet_requirement
  edits:
    - replace: "&incoming, 1, record_type"
      with: "&incoming, sizeof incoming, MPI_BYTE"

- name: pickled
  about: Commits the type, but sends the record pickled.
  file: struct_type.py
  verdict: unmet_requirement
  edits:
    - replace: |2
            request = world.Issend([outgoing, 1, record_type], dest=right, tag=TAG)
            world.Recv([incoming, 1, record_type], source=left, tag=TAG)
            request.Wait()
      with: |2
            incoming = world.sendrecv(outgoing, dest=right, source=left)

- name: contiguous-instead
  about: Describes the record as two ints in a row, which have the same size.
  file: struct_type.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI_Type_create_struct(2, lengths, displacements, types, &record_type);"
      with: "MPI_Type_contiguous(2, MPI_INT, &record_type);"

- name: double-field
  about: Makes the second field a 64-bit float.
  file: struct_type.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "np.float32)"
      with: "np.float64)"
    - replace: "[MPI.INT, MPI.FLOAT]"
      with: "[MPI.INT, MPI.DOUBLE]"

- name: two-int-fields
  about: Declares both fields to MPI as ints.
  file: struct_type.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "{MPI_INT, MPI_FLOAT}"
      with: "{MPI_INT, MPI_INT}"

- name: never-passes-on
  about: Sends its own record in every step instead of what it received.
  file: struct_type.py
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: |2
            outgoing[:] = incoming
      with: ""

- name: wrong-tag
  about: Sends with its rank as the tag, but waits for the usual one.
  file: struct_type.py
  verdict: deadlock
  score: 0
  edits:
    - replace: "dest=right, tag=TAG"
      with: "dest=right, tag=rank"

- name: received-as-ints
  about: Sends an int and a float, but receives two ints.
  file: struct_type.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: "&incoming, 1, record_type"
      with: "&incoming, 2, MPI_INT"

- name: uncommitted
  about: Never commits the type.
  file: StructType.java
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
                recordType.commit();
      with: ""

- name: no-finalize
  about: Returns from main without calling MPI_Finalize.
  file: struct_type.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
            MPI_Finalize();
      with: ""

- name: address-of-a-number
  about: Asks for the address of a field's value instead of the field.
  file: struct_type.py
  verdict: crashed
  score: 0
  edits:
    - replace: "MPI.Get_address(outgoing[field])"
      with: "MPI.Get_address(int(outgoing[field][0]))"

- name: arrow-for-dot
  about: Reaches into the record as if it were a pointer.
  file: struct_type.c
  verdict: compile_error
  score: 0
  edits:
    - replace: "&outgoing.f,"
      with: "&outgoing->f,"
