// Sends known values with each kind of call, on 3 ranks.
#include <mpi.h>
#include <stddef.h>

int main(void) {
    MPI_Init(NULL, NULL);
    MPI_Comm world = MPI_COMM_WORLD, ring;
    int rank, room[9] = {0};
    MPI_Comm_rank(world, &rank);
    int own[3] = {10 * rank + 1, 10 * rank + 2, 10 * rank + 3}, ones[3] = {1, 1, 1}, backwards[3] = {2, 1, 0};

    MPI_Bcast(rank == 1 ? own : room, 2, MPI_INT, 1, world);
    MPI_Scatterv(own, ones, backwards, MPI_INT, room, 1, MPI_INT, 2, world);
    MPI_Reduce(own, room, 1, MPI_INT, MPI_MAX, 1, world);
    MPI_Exscan(own, room, 1, MPI_INT, MPI_SUM, world);
    MPI_Reduce_scatter(own, room, (int[]){2, 0, 1}, MPI_INT, MPI_SUM, world);
    MPI_Datatype ints[3] = {MPI_INT, MPI_INT, MPI_INT};
    MPI_Alltoallw(own, ones, (int[]){8, 4, 0}, ints, room, ones, (int[]){0, 4, 8}, ints, world);
    room[backwards[rank]] = 100 + rank;
    MPI_Allgatherv(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, room, ones, backwards, MPI_INT, world);
    MPI_Cart_create(world, 1, (int[]){3}, (int[]){0}, 0, &ring);
    MPI_Neighbor_alltoall(own, 1, MPI_INT, room, 1, MPI_INT, ring);
    MPI_Alltoall(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, own, 1, MPI_INT, world);

    struct record { char name[3]; long double size; short left_out, count; } record = {"ab", -2.5, 9, 7};
    MPI_Datatype type;
    MPI_Type_create_struct(3, (int[]){1, 1, 3},
                           (MPI_Aint[]){offsetof(struct record, count), offsetof(struct record, size), 0},
                           (MPI_Datatype[]){MPI_SHORT, MPI_LONG_DOUBLE, MPI_CHAR}, &type);
    MPI_Type_commit(&type);
    static int many[5000] = {4, 5, 6};
    if (rank == 0) {
        MPI_Send(&record, 1, type, 1, 1, world);
        MPI_Send(many, 5000, MPI_INT, 1, 2, world);
        for (int step = 0; step < 3000; step++) MPI_Send(&step, 1, MPI_INT, 1, 3, world);
        for (int step = 0; step < 3000; step++) MPI_Send(&(int){step / 2999}, 1, MPI_INT, 1, 5, world);
        MPI_Send(&(float){0.1f}, 1, MPI_FLOAT, 1, 4, world);
    } else if (rank == 1) {
        MPI_Recv(&record, 1, type, 0, 1, world, MPI_STATUS_IGNORE);
        MPI_Recv(many, 5000, MPI_INT, 0, 2, world, MPI_STATUS_IGNORE);
        for (int step = 0; step < 3000; step++) MPI_Recv(room, 1, MPI_INT, 0, 3, world, MPI_STATUS_IGNORE);
        for (int step = 0; step < 3000; step++) MPI_Recv(room, 1, MPI_INT, 0, 5, world, MPI_STATUS_IGNORE);
        MPI_Recv(&(float){0}, 1, MPI_FLOAT, 0, 4, world, MPI_STATUS_IGNORE);
    }

    MPI_Win window;
    MPI_Win_create(room, sizeof room, sizeof(int), MPI_INFO_NULL, world, &window);
    MPI_Win_fence(0, window);
    if (rank == 2) MPI_Put(backwards, 3, MPI_INT, 0, 0, 3, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    MPI_Finalize();
}
