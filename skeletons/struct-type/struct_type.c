// struct-type: Pass a record around the ring as a struct type.
//
// Each rank starts with a record of an int, its rank, and a 32-bit float, 10 times its rank.
// Describe the record with a struct datatype whose displacements come from the fields' addresses.
// Pass the records around the ring as single elements of that type, and sum both fields. In each
// step, every rank sends a value to its right neighbour and receives one from its left, adds what
// arrived to its sum, and passes it on in the next step.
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
// Check your work with: grade.sh check struct_type.c

#include <mpi.h>
#include <stdio.h>

enum { TAG = 17 };

struct record {
    int i;
    float f;
};

int main(int argc, char *argv[]) {
    MPI_Init(&argc, &argv);
    int rank, size;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);

    struct record outgoing = {rank, 10.0f * rank};
    struct record incoming = {-1, -1.0f};
    struct record sum = {0, 0.0f};

    // TODO: Find each field's displacement: its address minus the record's, both from
    // MPI_Get_address. Do not add up sizes, since a compiler may leave gaps between fields.

    // TODO: Give MPI_Type_create_struct a length, a displacement and a type for each field. A new
    // type cannot be used in a message until you commit it with MPI_Type_commit.

    // TODO: Work out the right and left neighbours. The ring closes: the last rank's right
    // neighbour is rank 0.

    for (int step = 0; step < size; step++) {
        // TODO: Send outgoing to the right and receive incoming from the left, each as one element
        // of your type. Start the send with MPI_Issend, receive with MPI_Recv, then MPI_Wait: the
        // send buffer is MPI's until the request completes.
        outgoing = incoming;
        sum.i += outgoing.i;
        sum.f += outgoing.f;
    }

    printf("PE%d:\tSum = %d\t%.1f\n", rank, sum.i, sum.f);

    // TODO: Release the type that you made, with MPI_Type_free.

    MPI_Finalize();
    return 0;
}
