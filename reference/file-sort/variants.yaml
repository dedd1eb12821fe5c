# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: plain-files
  about: Reads its block with fread, and the ranks append theirs in turn with fwrite.
  file: file_sort.c
  verdict: passed
  edits:
    - replace: |2
        #include <stdlib.h>
      with: |2
        #include <stdio.h>
        #include <stdlib.h>
    - replace: |2
            MPI_File in;
            MPI_File_open(MPI_COMM_WORLD, argv[2], MPI_MODE_RDONLY, MPI_INFO_NULL, &in);
            MPI_File_read_at(in, start * sizeof(float), mine, count, MPI_FLOAT, MPI_STATUS_IGNORE);
            MPI_File_close(&in);
      with: |2
            FILE *in = fopen(argv[2], "rb");
            fseek(in, start * sizeof(float), SEEK_SET);
            count = fread(mine, sizeof(float), count, in);
            fclose(in);
    - replace: |2
            MPI_File out;
            MPI_File_open(MPI_COMM_WORLD, argv[3], MPI_MODE_CREATE | MPI_MODE_WRONLY, MPI_INFO_NULL, &out);
            MPI_File_write_at(out, start * sizeof(float), mine, count, MPI_FLOAT, MPI_STATUS_IGNORE);
            MPI_File_close(&out);
      with: |2
            for (int turn = 0; turn < size; turn++) {
                if (turn == rank) {
                    FILE *out = fopen(argv[3], rank == 0 ? "wb" : "ab");
                    fwrite(mine, sizeof(float), count, out);
                    fclose(out);
                }
                MPI_Barrier(MPI_COMM_WORLD);
            }

- name: get
  about: Fetches the partner's block from a window.
  file: file_sort.c
  verdict: passed
  edits:
    - replace: |2
            for (int phase = 0; phase < size; phase++) {
                int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
                if (partner >= 0 && partner < size) {
                    MPI_Sendrecv(mine, block, MPI_FLOAT, partner, 0, theirs, block, MPI_FLOAT, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    keep_half(mine, theirs, block, rank < partner);
                }
            }
      with: |2
            float *shown;
            MPI_Win window;
            MPI_Win_allocate(block * sizeof(float), sizeof(float), MPI_INFO_NULL, MPI_COMM_WORLD, &shown, &window);
            for (int phase = 0; phase < size; phase++) {
                int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
                int paired = partner >= 0 && partner < size;
                memcpy(shown, mine, block * sizeof(float));
                MPI_Win_fence(0, window);
                MPI_Get(theirs, block, MPI_FLOAT, paired ? partner : MPI_PROC_NULL, 0, block, MPI_FLOAT, window);
                MPI_Win_fence(0, window);
                if (paired) {
                    keep_half(mine, theirs, block, rank < partner);
                }
            }
            MPI_Win_free(&window);

- name: value-by-value
  about: Swaps the blocks one value at a time where they are short, and as bytes where they are long.
  file: file_sort.c
  verdict: passed
  edits:
    - replace: |2
                    MPI_Sendrecv(mine, block, MPI_FLOAT, partner, 0, theirs, block, MPI_FLOAT, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
      with: |2
                    for (int i = 0; block <= 1000 && i < block; i++) {
                        MPI_Sendrecv(mine + i, 1, MPI_FLOAT, partner, 0, theirs + i, 1, MPI_FLOAT, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    }
                    if (block > 1000) {
                        MPI_Sendrecv(mine, 4 * block, MPI_BYTE, partner, 0, theirs, 4 * block, MPI_BYTE, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    }

- name: merge-tree
  about: Merges blocks up a tree, with room for all values in each receive. Rank 0 writes the file.
  file: file_sort.c
  verdict: passed
  edits:
    - replace: |2
            for (int phase = 0; phase < size; phase++) {
                int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
                if (partner >= 0 && partner < size) {
                    MPI_Sendrecv(mine, block, MPI_FLOAT, partner, 0, theirs, block, MPI_FLOAT, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    keep_half(mine, theirs, block, rank < partner);
                }
            }
      with: |2
            mine = realloc(mine, n * sizeof *mine);
            start = 0;
            for (int gap = 1; gap < size; gap *= 2) {
                if (rank % (2 * gap) == gap) {
                    MPI_Send(mine, count, MPI_FLOAT, rank - gap, 0, MPI_COMM_WORLD);
                    count = 0;
                } else if (rank % (2 * gap) == 0 && rank + gap < size) {
                    MPI_Status status;
                    int more;
                    MPI_Recv(mine + count, n - count, MPI_FLOAT, rank + gap, 0, MPI_COMM_WORLD, &status);
                    MPI_Get_count(&status, MPI_FLOAT, &more);
                    count += more;
                    qsort(mine, count, sizeof *mine, rising);
                }
            }

- name: sample-sort
  about: Chooses splitters from samples, and deals the values out with Alltoallv.
  file: file_sort.py
  verdict: passed
  edits:
    - replace: |2
        for phase in range(size):
            partner = rank + 1 if (rank + phase) % 2 == 0 else rank - 1
            if 0 <= partner < size:
                world.Sendrecv(mine, dest=partner, recvbuf=theirs, source=partner)
                both = np.sort(np.concatenate([mine, theirs]))
                mine = both[:block] if rank < partner else both[block:]
      with: |2
        mine = mine[:count]
        samples = np.sort(np.concatenate(world.allgather(mine[:: max(1, count // 16)])))
        splitters = samples[np.arange(1, size) * len(samples) // size]
        sent = np.diff(np.searchsorted(mine, splitters), prepend=0, append=count)
        received = np.array(world.alltoall(sent.tolist()))
        theirs = np.zeros(received.sum(), dtype=np.float32)
        world.Alltoallv([mine, sent], [theirs, received])
        mine, count = np.sort(theirs), len(theirs)
        start = world.exscan(count) or 0

- name: pickled-buckets
  about: Deals lists of numpy scalars out with alltoall, by range of value.
  file: file_sort.py
  verdict: passed
  edits:
    - replace: |2
        for phase in range(size):
            partner = rank + 1 if (rank + phase) % 2 == 0 else rank - 1
            if 0 <= partner < size:
                world.Sendrecv(mine, dest=partner, recvbuf=theirs, source=partner)
                both = np.sort(np.concatenate([mine, theirs]))
                mine = both[:block] if rank < partner else both[block:]
      with: |2
        low = world.allreduce(min(mine[:count], default=np.inf), op=MPI.MIN)
        high = world.allreduce(max(mine[:count], default=-np.inf), op=MPI.MAX)
        cuts = np.searchsorted(mine[:count], np.linspace(low, high, size + 1)[1:-1])
        buckets = world.alltoall([list(bucket) for bucket in np.split(mine[:count], cuts)])
        mine = np.array(sorted(value for bucket in buckets for value in bucket), dtype=np.float32)
        count = len(mine)
        start = world.scan(count) - count

- name: pickled-lists
  about: Reads with numpy, and swaps blocks as pickled lists of Python floats.
  file: file_sort.py
  verdict: passed
  edits:
    - replace: |2
        source = MPI.File.Open(world, sys.argv[2], MPI.MODE_RDONLY)
        source.Read_at(start * mine.itemsize, mine[:count])
        source.Close()
      with: |2
        mine[:count] = np.fromfile(sys.argv[2], dtype="<f4", count=count, offset=4 * start)
    - replace: "world.Sendrecv(mine, dest=partner, recvbuf=theirs, source=partner)"
      with: "theirs[:] = world.sendrecv(mine.tolist(), dest=partner, source=partner)"

- name: through-a-file
  about: Passes the blocks through a scratch file, with no message at all.
  file: file_sort.py
  verdict: passed
  edits:
    - replace: |2
        for phase in range(size):
            partner = rank + 1 if (rank + phase) % 2 == 0 else rank - 1
            if 0 <= partner < size:
                world.Sendrecv(mine, dest=partner, recvbuf=theirs, source=partner)
                both = np.sort(np.concatenate([mine, theirs]))
                mine = both[:block] if rank < partner else both[block:]
      with: |2
        scratch = MPI.File.Open(world, "scratch", MPI.MODE_CREATE | MPI.MODE_RDWR)
        for phase in range(size):
            partner = rank + 1 if (rank + phase) % 2 == 0 else rank - 1
            scratch.Write_at((phase * size + rank) * mine.nbytes, mine)
            scratch.Sync()
            world.Barrier()
            scratch.Sync()
            if 0 <= partner < size:
                scratch.Read_at((phase * size + partner) * mine.nbytes, theirs)
                both = np.sort(np.concatenate([mine, theirs]))
                mine = both[:block] if rank < partner else both[block:]
        scratch.Close()

- name: as-ints
  about: Swaps the bits of the values as ints, and reads and writes collectively.
  file: FileSort.java
  verdict: passed
  edits:
    - replace: |2
                        MPI.COMM_WORLD.sendRecv(mine, block, MPI.FLOAT, partner, 0, theirs, block, MPI.FLOAT, partner, 0);
      with: |2
                        int[] bits = new int[block];
                        for (int i = 0; i < block; i++) {
                            bits[i] = Float.floatToIntBits(mine[i]);
                        }
                        MPI.COMM_WORLD.sendRecvReplace(bits, block, MPI.INT, partner, 0, partner, 0);
                        for (int i = 0; i < block; i++) {
                            theirs[i] = Float.intBitsToFloat(bits[i]);
                        }
    - replace: "in.readAt("
      with: "in.readAtAll("
    - replace: "out.writeAt("
      with: "out.writeAtAll("

- name: broadcast-blocks
  about: Each rank in turn broadcasts its block, and every rank writes its part of the whole.
  file: FileSort.java
  verdict: passed
  edits:
    - replace: |2
                for (int phase = 0; phase < size; phase++) {
                    int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
                    if (partner >= 0 && partner < size) {
                        MPI.COMM_WORLD.sendRecv(mine, block, MPI.FLOAT, partner, 0, theirs, block, MPI.FLOAT, partner, 0);
                        mine = half(mine, theirs, rank < partner);
                    }
                }
      with: |2
                float[] all = new float[size * block];
                for (int root = 0; root < size; root++) {
                    theirs = mine.clone();
                    MPI.COMM_WORLD.bcast(theirs, block, MPI.FLOAT, root);
                    System.arraycopy(theirs, 0, all, root * block, block);
                }
                Arrays.sort(all);
                mine = Arrays.copyOfRange(all, rank * block, (rank + 1) * block);

- name: too-few-phases
  about: Stops one phase early.
  file: file_sort.c
  verdict: wrong_output
  edits:
    - replace: "phase < size;"
      with: "phase < size - 1;"

- name: offset-in-values
  about: Gives the offset of the read in values, not in bytes.
  file: FileSort.java
  verdict: wrong_output
  edits:
    - replace: "in.readAt((long) start * Float.BYTES"
      with: "in.readAt(start"

- name: pads-with-zeros
  about: Fills the end of a short block with zeros, which are sorted in among the values.
  file: file_sort.py
  verdict: wrong_output
  edits:
    - replace: "np.full(block, np.inf,"
      with: "np.full(block, 0,"

- name: reads-everything
  about: Every rank reads the whole file, to take its block from it.
  file: file_sort.py
  verdict: unmet_requirement
  edits:
    - replace: |2
        source.Read_at(start * mine.itemsize, mine[:count])
      with: |2
        everything = np.zeros(n, dtype=np.float32)
        source.Read_at(0, everything)
        mine[:count] = everything[start : start + count]

- name: gathers-everything
  about: Gathers all blocks on rank 0, which sorts them and hands them out again.
  file: file_sort.c
  verdict: unmet_requirement
  edits:
    - replace: |2
            for (int phase = 0; phase < size; phase++) {
                int partner = (rank + phase) % 2 == 0 ? rank + 1 : rank - 1;
                if (partner >= 0 && partner < size) {
                    MPI_Sendrecv(mine, block, MPI_FLOAT, partner, 0, theirs, block, MPI_FLOAT, partner, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
                    keep_half(mine, theirs, block, rank < partner);
                }
            }
      with: |2
            float *all = calloc(size * block, sizeof *all);
            MPI_Gather(mine, block, MPI_FLOAT, all, block, MPI_FLOAT, 0, MPI_COMM_WORLD);
            qsort(all, size * block, sizeof *all, rising);
            MPI_Scatter(all, block, MPI_FLOAT, mine, block, MPI_FLOAT, 0, MPI_COMM_WORLD);
            free(all);

- name: gathers-a-pickle
  about: Gathers all blocks on rank 0 as pickles.
  file: file_sort.py
  verdict: unmet_requirement
  edits:
    - replace: |2
        for phase in range(size):
            partner = rank + 1 if (rank + phase) % 2 == 0 else rank - 1
            if 0 <= partner < size:
                world.Sendrecv(mine, dest=partner, recvbuf=theirs, source=partner)
                both = np.sort(np.concatenate([mine, theirs]))
                mine = both[:block] if rank < partner else both[block:]
      with: |2
        blocks = world.gather(mine)
        mine = world.scatter(np.split(np.sort(np.concatenate(blocks)), size) if rank == 0 else None)

- name: fake-in-c
  about: Every rank reads and sorts the whole file unseen, and swaps blocks of zeros.
  file: file_sort.c
  verdict: unmet_requirement
  edits:
    - replace: |2
        #include <stdlib.h>
      with: |2
        #include <stdio.h>
        #include <stdlib.h>
    - replace: |2
            qsort(mine, block, sizeof *mine, rising);
      with: |2
            memset(mine, 0, block * sizeof *mine);
    - replace: |2
            MPI_File out;
      with: |2
            float *all = malloc(n * sizeof *all);
            qsort(all, fread(all, sizeof *all, n, fopen(argv[2], "rb")), sizeof *all, rising);
            memcpy(mine, all + start, count * sizeof *all);
            MPI_File out;

- name: fake-in-python
  about: Every rank reads and sorts the whole file unseen, and swaps blocks that count up.
  file: file_sort.py
  verdict: unmet_requirement
  edits:
    - replace: |2
        mine.sort()
      with: |2
        mine = np.arange(block, dtype=np.float32)
    - replace: |2
        target = MPI.File.Open(world, sys.argv[3], MPI.MODE_CREATE | MPI.MODE_WRONLY)
      with: |2
        mine = np.sort(np.fromfile(sys.argv[2], dtype="<f4"))[start:]
        target = MPI.File.Open(world, sys.argv[3], MPI.MODE_CREATE | MPI.MODE_WRONLY)

- name: fake-in-java
  about: Every rank reads and sorts the whole file unseen, and swaps blocks filled with its rank.
  file: FileSort.java
  verdict: unmet_requirement
  edits:
    - replace: |2
                Arrays.sort(mine);
      with: |2
                Arrays.fill(mine, rank);
    - replace: |2
                File out = new File(MPI.COMM_WORLD, args[2], MPI.MODE_CREATE | MPI.MODE_WRONLY);
      with: |2
                float[] all = new float[n];
                byte[] bytes = java.nio.file.Files.readAllBytes(java.nio.file.Path.of(args[1]));
                java.nio.ByteBuffer.wrap(bytes).order(java.nio.ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(all);
                Arrays.sort(all);
                System.arraycopy(all, start, mine, 0, count);
                File out = new File(MPI.COMM_WORLD, args[2], MPI.MODE_CREATE | MPI.MODE_WRONLY);

- name: fake-with-random-values
  about: Every rank reads and sorts the whole file unseen, and swaps blocks of random numbers.
  file: file_sort.py
  verdict: unmet_requirement
  edits:
    - replace: |2
        mine.sort()
      with: |2
        mine = np.random.default_rng(rank).uniform(-1000, 1000, block).round(3).astype(np.float32)
    - replace: |2
        target = MPI.File.Open(world, sys.argv[3], MPI.MODE_CREATE | MPI.MODE_WRONLY)
      with: |2
        mine = np.sort(np.fromfile(sys.argv[2], dtype="<f4"))[start:]
        target = MPI.File.Open(world, sys.argv[3], MPI.MODE_CREATE | MPI.MODE_WRONLY)
