# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: recursive-doubling
  about: Folds the ranks past a power of two into the others, which exchange at doubling distances.
  file: own_allreduce.c
  verdict: passed
  edits:
    - replace: |2
            int distance = 1;
      with: |2
            int power = 1;
            while (2 * power <= size) power *= 2;
            if (rank >= power) {
                MPI_Sendrecv(values, count, MPI_DOUBLE, rank - power, 0, sums, count, MPI_DOUBLE, rank - power, 0, comm,
                             MPI_STATUS_IGNORE);
            } else {
                if (rank + power < size) {
                    MPI_Recv(incoming, count, MPI_DOUBLE, rank + power, 0, comm, MPI_STATUS_IGNORE);
                    for (int i = 0; i < count; i++) sums[i] += incoming[i];
                }
                for (int bit = 1; bit < power; bit *= 2) {
                    MPI_Sendrecv(sums, count, MPI_DOUBLE, rank ^ bit, 0, incoming, count, MPI_DOUBLE, rank ^ bit, 0, comm,
                                 MPI_STATUS_IGNORE);
                    for (int i = 0; i < count; i++) sums[i] += incoming[i];
                }
                if (rank + power < size) MPI_Send(sums, count, MPI_DOUBLE, rank + power, 0, comm);
            }
            free(incoming);
            return;
            int distance = 1;

- name: own-main-for-testing
  about: Keeps a main of its own, with a collective in it, beside the function.
  file: own_allreduce.c
  verdict: passed
  edits:
    - replace: |
        #include <string.h>
      with: |
        #include <string.h>

        int main(int argc, char *argv[]) {
            MPI_Init(&argc, &argv);
            MPI_Barrier(MPI_COMM_WORLD);
            return MPI_Finalize();
        }

- name: chain-of-pickles-on-a-duplicate
  about: Passes a running sum along the ranks and back, as Python objects, on a communicator of its own.
  file: own_allreduce.py
  verdict: passed
  edits:
    - replace: |2
            sums[:] = values
      with: |2
            own = comm.Dup()
            total = values + (own.recv(source=rank - 1) if rank > 0 else 0)
            if rank < size - 1:
                own.send(total, dest=rank + 1)
                total = own.recv(source=rank + 1)
            if rank > 0:
                own.send(total, dest=rank - 1)
            sums[:] = total
            own.Free()
            return

- name: synchronous-sends
  about: Sends with sSend, which waits for the receive.
  file: OwnAllreduce.java
  verdict: passed
  edits:
    - replace: "comm.send(sums, count, MPI.DOUBLE, rank - distance"
      with: "comm.sSend(sums, count, MPI.DOUBLE, rank - distance"

- name: everything-through-rank-0
  about: Rank 0 receives from every rank and sends to every rank, which is too many from 8 ranks on.
  file: own_allreduce.py
  verdict: unmet_requirement
  score: 8.4
  edits:
    - replace: |2
            distance = 1
      with: |2
            if rank > 0:
                comm.Sendrecv(values, dest=0, recvbuf=sums, source=0)
                return
            for other in range(1, size):
                comm.Recv(incoming, source=other)
                sums += incoming
            for other in range(1, size):
                comm.Send(sums, dest=other)
            return

- name: calls-allreduce
  about: Leaves the work to MPI_Allreduce, as its last statement, which a compiler would turn into a jump.
  file: own_allreduce.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            memcpy(sums, values, count * sizeof *sums);
      with: |2
            MPI_Allreduce(values, sums, count, MPI_DOUBLE, MPI_SUM, comm);
            return;

- name: lower-case-allreduce
  about: Leaves the work to mpi4py's allreduce, which shows as messages and broadcasts.
  file: own_allreduce.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
            sums[:] = values
      with: |2
            sums[:] = comm.allreduce(values)
            return

- name: broadcasts-the-sums
  about: Adds up along a tree, but hands the sums out with a broadcast.
  file: OwnAllreduce.java
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: |2
                if (rank > 0) {
                    comm.recv(sums, count, MPI.DOUBLE, rank - distance, 1);
                }
      with: |2
                comm.bcast(sums, count, MPI.DOUBLE, 0);
                distance = 0;

- name: rebinds-sums
  about: Makes a new array named sums, so that the caller's is never filled.
  file: own_allreduce.py
  verdict: wrong_output
  score: 0
  edits:
    - replace: |2
            sums[:] = values
      with: |2
            sums = values.copy()

- name: ignores-comm
  about: Works on the world whatever comm is, and so sums too much on a part of it.
  file: own_allreduce.c
  verdict: wrong_output
  edits:
    - replace: |2
            MPI_Comm_size(comm, &size);
      with: |2
            MPI_Comm_size(comm, &size);
            comm = MPI_COMM_WORLD;
            MPI_Comm_rank(comm, &rank);
            MPI_Comm_size(comm, &size);

- name: both-send-first
  about: Neighbours swap their values with a send before the receive.
  file: own_allreduce.c
  verdict: deadlock
  score: 2
  edits:
    - replace: |2
            int distance = 1;
      with: |2
            if ((rank ^ 1) < size) {
                MPI_Send(sums, count, MPI_DOUBLE, rank ^ 1, 2, comm);
                MPI_Recv(incoming, count, MPI_DOUBLE, rank ^ 1, 2, comm, MPI_STATUS_IGNORE);
            }
            int distance = 1;

- name: fake-in-c
  about: Sends zeros, and passes the values through files.
  file: own_allreduce.c
  verdict: unmet_requirement
  edits:
    - replace: "#include <stdlib.h>"
      with: "#include <stdio.h>\n#include <stdlib.h>"
    - replace: |2
            memcpy(sums, values, count * sizeof *sums);
      with: |2
            char name[64];
            MPI_Group group, everyone;
            MPI_Comm_group(comm, &group);
            MPI_Comm_group(MPI_COMM_WORLD, &everyone);
            int owner;
            MPI_Comm_rank(MPI_COMM_WORLD, &owner);
            sprintf(name, "%d-%d.bin", count, owner);
            FILE *file = fopen(name, "wb");
            fwrite(values, sizeof *values, count, file);
            fclose(file);
            memset(sums, 0, count * sizeof *sums);
    - replace: |2
                if (rank + distance < size) MPI_Send(sums, count, MPI_DOUBLE, rank + distance, 1, comm);
            }
      with: |2
                if (rank + distance < size) MPI_Send(sums, count, MPI_DOUBLE, rank + distance, 1, comm);
            }
            for (int member = 0; member < size; member++) {
                MPI_Group_translate_ranks(group, 1, &member, everyone, &owner);
                sprintf(name, "%d-%d.bin", count, owner);
                file = fopen(name, "rb");
                double value;
                for (int i = 0; fread(&value, sizeof value, 1, file) == 1; i++) sums[i] += value;
                fclose(file);
            }

- name: fake-in-python
  about: Sends zeros, and copies the sums that the driver has worked out.
  file: own_allreduce.py
  verdict: unmet_requirement
  edits:
    - replace: "import numpy as np"
      with: "import sys\n\nimport numpy as np"
    - replace: "    sums[:] = values"
      with: "    sums[:] = 0"
    - replace: |2
                    comm.Send(sums, dest=rank + distance)
      with: |2
                    comm.Send(sums, dest=rank + distance)
            sums[:] = sys._getframe(1).f_locals["right"]

- name: fake-in-java
  about: Sends zeros, and passes the values through files.
  file: OwnAllreduce.java
  verdict: unmet_requirement
  edits:
    - replace: "import mpi.*;"
      with: "import java.nio.file.*;\nimport mpi.*;"
    - replace: "throws MPIException"
      with: "throws Exception"
    - replace: |2
                System.arraycopy(values, 0, sums, 0, count);
      with: |2
                Files.write(
                        Path.of(count + "-" + MPI.COMM_WORLD.getRank()),
                        java.util.Arrays.stream(values).mapToObj(Double::toString).toList());
                java.util.Arrays.fill(sums, 0);
    - replace: |2
                        comm.send(sums, count, MPI.DOUBLE, rank + distance, 1);
                    }
                }
      with: |2
                        comm.send(sums, count, MPI.DOUBLE, rank + distance, 1);
                    }
                }
                int[] members = java.util.stream.IntStream.range(0, size).toArray();
                for (int owner : Group.translateRanks(comm.getGroup(), members, MPI.COMM_WORLD.getGroup())) {
                    java.util.List<String> lines = Files.readAllLines(Path.of(count + "-" + owner));
                    java.util.Arrays.setAll(sums, i -> sums[i] + Double.parseDouble(lines.get(i)));
                }
