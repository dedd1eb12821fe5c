// comm-split: Sum within each part of a split communicator.
//
// Split the world into one third and two thirds, keeping the order of the ranks. In each part, use
// allReduce to sum the members' world ranks (SumA) and their new ranks (SumB). You choose the two
// colours, which ranks form the third, and whether to round it up or down.
//
// Every rank prints one line. With 12 ranks, and ranks 0 to 3 as the third, rank 4 prints
//
//     PE world:  4, color=1 sub:  0, SumA= 60, SumB= 28 in sub_comm
//
// Graded, for any number of ranks from 3 up:
//   - the printed lines, whose sums must come from what the collectives carry;
//   - each part has a communicator of its own;
//   - a collective carries data on that communicator or a duplicate of it (a barrier carries
//     none).
//
// Check your work with: grade.sh check CommSplit.java

import mpi.*;

public class CommSplit {
    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        // TODO: Choose this rank's colour from rank and size. Ranks of one colour end up in one
        // communicator, so a third of them need one value and the rest another.
        int color = 0; // replace this line

        // TODO: Make the parts with MPI.COMM_WORLD.split, which every rank must call. The key
        // orders the ranks of a part, and equal keys keep the old order.
        Intracomm subComm = MPI.COMM_WORLD; // replace this line
        int subRank = subComm.getRank();

        int[] sumA = new int[1];
        int[] sumB = new int[1];
        // TODO: Sum rank into sumA and subRank into sumB with allReduce, which takes arrays even
        // for one value. A collective involves only the members of its communicator, so each part
        // gets its own sums.

        System.out.printf(
                "PE world:%3d, color=%d sub:%3d, SumA=%3d, SumB=%3d in sub_comm%n",
                rank, color, subRank, sumA[0], sumB[0]);

        // TODO: Release the communicator that you made, with its free method.

        MPI.Finalize();
    }
}
