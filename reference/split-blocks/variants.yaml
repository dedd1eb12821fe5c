# Other right ways, then known mistakes: each is a few edits of a reference, and the verdict it must get.

- name: old-fortran-module
  about: Uses the mpi module, with its integer handles and error arguments, and list-directed output.
  file: split_blocks.f90
  verdict: passed
  edits:
    - replace: "use mpi_f08"
      with: "use mpi"
    - replace: "type(MPI_Comm) :: block_comm"
      with: "integer :: block_comm, error"
    - replace: |2
            call MPI_Init()
            call MPI_Comm_rank(MPI_COMM_WORLD, old_rank)
            call MPI_Comm_size(MPI_COMM_WORLD, old_size)
      with: |2
            call MPI_Init(error)
            call MPI_Comm_rank(MPI_COMM_WORLD, old_rank, error)
            call MPI_Comm_size(MPI_COMM_WORLD, old_size, error)
    - replace: "0, block_comm)"
      with: "0, block_comm, error)"
    - replace: "(block_comm, block_rank)"
      with: "(block_comm, block_rank, error)"
    - replace: "(block_comm, block_size)"
      with: "(block_comm, block_size, error)"
    - replace: |2
            print '(i8, "/", i4, " => ", i8, "/", i4, "/", i4)', &
                old_rank, old_size, block_rank, block_size, color
      with: |2
            print *, old_rank, '/', old_size, ' => ', block_rank, '/', block_size, '/', color
    - replace: "MPI_Comm_free(block_comm)"
      with: "MPI_Comm_free(block_comm, error)"
    - replace: "MPI_Finalize()"
      with: "MPI_Finalize(error)"

- name: rank-as-key
  about: Passes the old rank as the key, and prints no heading and no padding.
  file: SplitBlocks.java
  verdict: passed
  edits:
    - replace: "split(color, 0)"
      with: "split(color, rank)"
    - replace: |2
                if (rank == 0) {
                    System.out.println("old rank/size => new rank/size/color");
                }
                System.out.printf("%8d/%4d => %8d/%4d/%4d%n", rank, size, blockRank, blockSize, color);
      with: |2
                System.out.println(rank + "/" + size + "=>" + blockRank + "/" + blockSize + "/" + color);

- name: create-group
  about: Makes each block from a group, with a call that only its members make.
  file: split_blocks.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Comm_split(MPI_COMM_WORLD, color, 0, &block);
      with: |2
            int last = 4 * color + 3 < size ? 4 * color + 3 : size - 1;
            int range[1][3] = {{4 * color, last, 1}};
            MPI_Group everyone, members;
            MPI_Comm_group(MPI_COMM_WORLD, &everyone);
            MPI_Group_range_incl(everyone, 1, range, &members);
            MPI_Comm_create_group(MPI_COMM_WORLD, members, color, &block);

- name: one-split-for-each-block
  about: Splits once for each block, with the other ranks passing MPI_UNDEFINED.
  file: split_blocks.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Comm_split(MPI_COMM_WORLD, color, 0, &block);
      with: |2
            for (int turn = 0; 4 * turn < size; turn++) {
                MPI_Comm made;
                MPI_Comm_split(MPI_COMM_WORLD, turn == color ? 0 : MPI_UNDEFINED, 0, &made);
                if (made != MPI_COMM_NULL) {
                    block = made;
                }
            }

- name: rank-0-prints-all
  about: Splits a duplicate of the world, and gathers the values for rank 0 to print.
  file: split_blocks.py
  verdict: passed
  edits:
    - replace: "world.Split(color"
      with: "world.Dup().Split(color"
    - replace: |
        print(f"{rank:8d}/{size:4d} => {block_rank:8d}/{block_size:4d}/{color:4d}")
      with: |
        for values in world.gather((rank, size, block_rank, block_size, color)) or []:
            print("%d/%d => %d/%d/%d" % values)

- name: colours-scattered
  about: Has rank 0 work out all the colours and scatter them.
  file: split_blocks.c
  verdict: passed
  edits:
    - replace: |2
            int color = rank / 4;
      with: |2
            int color, colors[size];
            for (int r = 0; r < size; r++) colors[r] = r / 4;
            MPI_Scatter(colors, 1, MPI_INT, &color, 1, MPI_INT, 0, MPI_COMM_WORLD);

- name: counted-by-collectives
  about: Finds the new rank and size by adding up ones, as doubles.
  file: split_blocks.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Comm_rank(block, &block_rank);
            MPI_Comm_size(block, &block_size);
      with: |2
            double up_to_here = 1, all = 1;
            MPI_Scan(MPI_IN_PLACE, &up_to_here, 1, MPI_DOUBLE, MPI_SUM, block);
            MPI_Allreduce(MPI_IN_PLACE, &all, 1, MPI_DOUBLE, MPI_SUM, block);
            block_rank = (int)up_to_here - 1, block_size = (int)all;

- name: split-twice
  about: Splits into blocks of eight, and each of those in two.
  file: split_blocks.c
  verdict: passed
  edits:
    - replace: |2
            MPI_Comm_split(MPI_COMM_WORLD, color, 0, &block);
      with: |2
            MPI_Comm eight;
            MPI_Comm_split(MPI_COMM_WORLD, rank / 8, 0, &eight);
            MPI_Comm_split(eight, color % 2, 0, &block);

- name: prints-in-turn
  about: Passes a token along so that the ranks print in order.
  file: split_blocks.py
  verdict: passed
  edits:
    - replace: |2
        if rank == 0:
      with: |2
        if rank > 0:
            world.recv(source=rank - 1)
        else:
    - replace: |2
        block.Free()
      with: |2
        if rank + 1 < size:
            world.send("your turn", dest=rank + 1)

- name: members-gathered
  about: Gathers a dictionary from each member of the block, and counts those.
  file: split_blocks.py
  verdict: passed
  edits:
    - replace: |2
        block_rank = block.Get_rank()
        block_size = block.Get_size()
      with: |2
        members = [entry["rank"] for entry in block.allgather({"rank": rank})]
        block_rank, block_size = members.index(rank), len(members)

- name: dummy-own-colour
  about: Gives each rank a colour of its own, and prints the values of the blocks by formula.
  file: split_blocks.c
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, rank, 0"
    - replace: |2
            MPI_Comm_rank(block, &block_rank);
            MPI_Comm_size(block, &block_size);
      with: |2
            block_rank = rank % 4;
            block_size = size - 4 * color < 4 ? size - 4 * color : 4;

- name: dummy-key
  about: Splits with a key that reverses the order, and prints the new rank by formula.
  file: split_blocks.py
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "key=0)"
      with: "key=-rank)"
    - replace: "block.Get_rank()"
      with: "rank % 4"

- name: dummy-zero-colour
  about: Splits with the colour 0, and prints the values of the blocks by formula.
  file: SplitBlocks.java
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "split(color, 0)"
      with: "split(0, 0)"
    - replace: "block.getRank()"
      with: "rank % 4"
    - replace: "block.getSize()"
      with: "Math.min(4, size - 4 * color)"

- name: dummy-parity
  about: Splits into even and odd ranks, and prints the values of the blocks by formula.
  file: split_blocks.f90
  verdict: unmet_requirement
  score: 0
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, mod(old_rank, 2), 0"
    - replace: "call MPI_Comm_rank(block_comm, block_rank)"
      with: "block_rank = mod(old_rank, 4)"
    - replace: "call MPI_Comm_size(block_comm, block_size)"
      with: "block_size = min(4, old_size - 4 * color)"

- name: no-split
  about: Works every value out by formula and makes no communicator.
  file: split_blocks.py
  verdict: unmet_requirement
  edits:
    - replace: |
        block = world.Split(color, key=0)
      with: ""
    - replace: |
        block_rank = block.Get_rank()
        block_size = block.Get_size()
      with: |
        block_rank = rank % 4
        block_size = min(4, size - 4 * color)
    - replace: |
        block.Free()
      with: ""

- name: one-colour
  about: Splits with one colour for all, and prints the values of the blocks by formula.
  file: split_blocks.c
  verdict: unmet_requirement
  score: 2.5
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, 0, 0"
    - replace: |2
            MPI_Comm_rank(block, &block_rank);
            MPI_Comm_size(block, &block_size);
      with: |2
            block_rank = rank % 4;
            block_size = size - 4 * color < 4 ? size - 4 * color : 4;

- name: remainder-as-colour
  about: Takes the remainder as the colour, which deals the ranks out in turn.
  file: split_blocks.f90
  verdict: wrong_output
  score: 0
  edits:
    - replace: "old_rank / 4"
      with: "mod(old_rank, 4)"

- name: reversed-order
  about: Passes a key that reverses the order of the ranks.
  file: split_blocks.c
  verdict: wrong_output
  score: 0
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, color, -rank"

- name: size-always-four
  about: Takes every block to be full.
  file: split_blocks.py
  verdict: wrong_output
  score: 2.5
  edits:
    - replace: "block.Get_size()"
      with: "4"

- name: rank-0-stays-out
  about: Leaves rank 0 out of the split, which every rank must call.
  file: split_blocks.c
  verdict: deadlock
  score: 0
  edits:
    - replace: |2
            MPI_Comm_split(MPI_COMM_WORLD, color, 0, &block);
      with: |2
            block = MPI_COMM_SELF;
            if (rank > 0) {
                MPI_Comm_split(MPI_COMM_WORLD, color, 0, &block);
            }
    - replace: |2
            MPI_Comm_free(&block);
      with: ""

- name: undefined-colour
  about: Passes MPI_UNDEFINED beyond the first block, then uses the null communicator that it gets.
  file: split_blocks.f90
  verdict: mpi_error
  score: 2.5
  edits:
    - replace: "MPI_COMM_WORLD, color, 0"
      with: "MPI_COMM_WORLD, merge(0, MPI_UNDEFINED, color == 0), 0"

- name: freed-too-early
  about: Frees the block before asking for its size.
  file: split_blocks.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
            MPI_Comm_size(block, &block_size);
      with: |2
            MPI_Comm_free(&block);
            MPI_Comm_size(block, &block_size);

- name: no-finalize
  about: Returns from main without calling MPI_Finalize.
  file: split_blocks.c
  verdict: mpi_error
  score: 0
  edits:
    - replace: |2
            MPI_Finalize();
      with: ""

- name: divides-by-the-colour
  about: Finds the new rank as a remainder by the first rank of the block, which is zero in the first block.
  file: SplitBlocks.java
  verdict: crashed
  score: 0
  edits:
    - replace: "block.getRank()"
      with: "rank % (4 * color)"

- name: fraction-as-colour
  about: Divides with /, which makes the colour a float.
  file: split_blocks.py
  verdict: crashed
  score: 0
  edits:
    - replace: "rank // 4"
      with: "rank / 4"

- name: undeclared-variable
  about: Spells the colour in two ways.
  file: split_blocks.f90
  verdict: compile_error
  score: 0
  edits:
    - replace: "color = old_rank"
      with: "colour = old_rank"
