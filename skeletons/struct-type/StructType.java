// struct-type: Pass a record around the ring as a struct type.
//
// Each rank starts with a record of an int, its rank, and a 32-bit float, 10 times its rank.
// Describe the record with a struct datatype whose displacements are the fields' offsets in a
// direct buffer (or let mpi.Struct work them out). Pass the records around the ring as single
// elements of that type, and sum both fields. In each step, every rank sends a value to its right
// neighbour and receives one from its left, adds what arrived to its sum, and passes it on in the
// next step.
//
// Every rank prints its rank and the two sums. With 5 ranks, rank 3 prints
//
//     PE3:    Sum = 10    100.0
//
// Graded, for any number of ranks:
//   - the printed lines, which must come from what the messages carry;
//   - a struct type of one int and one 32-bit float is made and committed;
//   - the ring's sends and receives use that type (you may resize or duplicate it).
// Any safe way round the ring is right, but not one that finishes only because MPI buffers a send.
//
// Check your work with: grade.sh check StructType.java

import java.nio.ByteBuffer;
import mpi.*;

public class StructType {
    private static final int TAG = 17;

    // A Java object has no fixed layout, so a record is a few bytes of a direct buffer.
    private static final int INT_OFFSET = 0;
    private static final int FLOAT_OFFSET = INT_OFFSET + Integer.BYTES;
    private static final int RECORD_BYTES = FLOAT_OFFSET + Float.BYTES;

    private static ByteBuffer newRecord(int i, float f) {
        return MPI.newByteBuffer(RECORD_BYTES).putInt(INT_OFFSET, i).putFloat(FLOAT_OFFSET, f);
    }

    public static void main(String[] args) throws MPIException {
        MPI.Init(args);
        int rank = MPI.COMM_WORLD.getRank();
        int size = MPI.COMM_WORLD.getSize();

        // TODO: Give Datatype.createStruct three arrays: the fields' lengths, displacements in
        // bytes and types. A new type cannot be used in a message until you commit it.

        // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
        // neighbour is rank 0.

        ByteBuffer outgoing = newRecord(rank, 10f * rank);
        ByteBuffer incoming = newRecord(-1, -1f);
        int intSum = 0;
        float floatSum = 0;
        for (int step = 0; step < size; step++) {
            // TODO: Send outgoing to the right and receive incoming from the left, each as one
            // element of your type. Start the send with isSend, receive with recv, then waitFor the
            // request: the send buffer is MPI's until the request completes.
            int i = incoming.getInt(INT_OFFSET);
            float f = incoming.getFloat(FLOAT_OFFSET);
            intSum += i;
            floatSum += f;
            outgoing.putInt(INT_OFFSET, i).putFloat(FLOAT_OFFSET, f);
        }

        System.out.printf("PE%d:\tSum = %d\t%.1f%n", rank, intSum, floatSum);

        // TODO: Release the type that you made, with its free method.

        MPI.Finalize();
    }
}
