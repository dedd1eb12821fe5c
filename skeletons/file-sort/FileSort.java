// file-sort: Sort a file of floats that is too large for one rank.
//
//     file_sort N IN OUT
//
// IN holds N little-endian 32-bit floats, none of them NaN. Write them to OUT in rising order, in
// the same form. N is at least 1, and may be less than the number of ranks.
//
// One way is odd-even transposition. Each rank sorts a block of the file. Then, in as many phases
// as there are ranks, neighbours pair up, first 0-1, 2-3, ... and then 1-2, 3-4, ..., and the
// lower rank of each pair keeps the smaller half of their values.
//
// Graded, for any number of ranks:
//   - the file OUT;
//   - from 4 ranks and 1,000 values: the ranks pass values to each other, and no single call
//     reads or receives more than half of them.
//
// Check your work with: grade.sh check FileSort.java

import java.util.Arrays;
import mpi.*;

public class FileSort {
    // The smaller or the larger half of the values of two blocks, sorted.
    static float[] half(float[] mine, float[] theirs, boolean smaller) {
        float[] both = Arrays.copyOf(mine, 2 * mine.length);
        System.arraycopy(theirs, 0, both, mine.length, mine.length);
        Arrays.sort(both);
        return smaller ? Arrays.copyOf(both, mine.length) : Arrays.copyOfRange(both, mine.length, both.length);
    }

    public static void main(String[] args) throws Exception {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        // This rank has count values of the file, from start on. So that all blocks are equally long,
        // the rest of each is infinity, which sorts to the end and is never written.
        int n = Integer.parseInt(args[0]);
        int block = (n + size - 1) / size;
        int start = Math.min(rank * block, n);
        int count = Math.min(n - start, block);
        float[] mine = new float[block];
        float[] theirs = new float[block];

        // TODO: Read this rank's values from the file args[1] with readAt, whose offset is in bytes.

        Arrays.fill(mine, count, block, Float.POSITIVE_INFINITY);
        Arrays.sort(mine);
        // TODO: In each phase, swap blocks with this phase's partner, if there is one, and keep a half.

        // TODO: Write this rank's values to the same place in the file args[2].

        MPI.Finalize();
    }
}
