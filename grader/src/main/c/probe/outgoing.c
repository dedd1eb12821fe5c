#include "outgoing.h"
#include "handles.h"
#include <mpi.h>
#include <string.h>

enum { UNKNOWN = -1, MOST_PERSISTENT = 256, MOST_NEIGHBOURS = 512 };

static struct block persistent[MOST_PERSISTENT];
static int persistent_count;

static struct block *persistent_send(word request) {
    for (int i = 0; i < persistent_count; i++)
        if (persistent[i].label == request) return &persistent[i];
    return NULL;
}

void add_persistent_send(const word *a) {
    if ((int)a[3] != MPI_PROC_NULL && persistent_count < MOST_PERSISTENT)
        persistent[persistent_count++] = (struct block){*(word *)a[6], a[0], (int)a[1], a[2]};
}

void remove_persistent_send(const word *a) {
    struct block *freed = a[0] ? persistent_send(*(word *)a[0]) : NULL;
    if (freed) *freed = persistent[--persistent_count];
}

static int started(const word *requests, int count, struct block *blocks, int room) {
    int found = 0;
    for (int i = 0; requests && i < count && found < room; i++)
        if (persistent_send(requests[i])) blocks[found++] = *persistent_send(requests[i]);
    return found;
}

/* A buffer with a block for each peer. Without `counts`, each has `count` items; without `offsets`, they adjoin. */
struct array {
    word start;
    int count;
    const int *counts, *offsets;
    word type;
};

static struct block block_of(struct array array, int peer) {
    MPI_Count lower, extent = 0;
    if (is_usable(array.type)) PMPI_Type_get_extent_x((MPI_Datatype)array.type, &lower, &extent);
    word offset = array.offsets ? array.offsets[peer] : array.counts ? 0 : (word)peer * array.count;
    for (int before = 0; array.counts && !array.offsets && before < peer; before++) offset += array.counts[before];
    /* MPI is about to refuse a null buffer, so no offset may make it look like an address. */
    word start = array.start > (word)MPI_IN_PLACE ? array.start + offset * extent : 0;
    return (struct block){peer, start, array.counts ? array.counts[peer] : array.count, array.type};
}

/* The arguments from a buffer on: buffer, count, type; or, if `varying`, buffer, counts, offsets, type. */
static struct array array_at(const word *a, bool varying) {
    return varying ? (struct array){a[0], 0, (const int *)a[1], (const int *)a[2], a[3]}
                   : (struct array){a[0], (int)a[1], NULL, NULL, a[2]};
}

/* In the order of a neighbour collective's blocks. */
static int neighbours_of(MPI_Comm comm, int rank, int *neighbours) {
    static int sources[MOST_NEIGHBOURS], weights[MOST_NEIGHBOURS];
    int topology, count = UNKNOWN, incoming = 0, weighted;
    PMPI_Topo_test(comm, &topology);
    if (topology == MPI_CART) PMPI_Cartdim_get(comm, &count), count *= 2;
    if (topology == MPI_GRAPH) PMPI_Graph_neighbors_count(comm, rank, &count);
    if (topology == MPI_DIST_GRAPH) PMPI_Dist_graph_neighbors_count(comm, &incoming, &count, &weighted);
    if (count > MOST_NEIGHBOURS || incoming > MOST_NEIGHBOURS) return UNKNOWN;
    for (int i = 0; topology == MPI_CART && i < count; i += 2)
        PMPI_Cart_shift(comm, i / 2, 1, &neighbours[i], &neighbours[i + 1]);
    if (topology == MPI_GRAPH) PMPI_Graph_neighbors(comm, rank, count, neighbours);
    if (topology == MPI_DIST_GRAPH) PMPI_Dist_graph_neighbors(comm, incoming, sources, weights, count, neighbours, weights);
    return count;
}

static int one(struct block *blocks, word start, int count, word type) {
    blocks[0] = (struct block){AS_THE_CALL_SAYS, start, count, type};
    return 1;
}

/* The collectives' arguments are numbered as in the MPI standard. */
static int of_collective(const struct call *call, const word *a, struct block *blocks, int room) {
    static int neighbours[MOST_NEIGHBOURS];
    int rank, peers, inter, root_at = position_of(call, "root");
    MPI_Comm comm = (MPI_Comm)a[position_of(call, "comm")];
    if (!is_usable((word)comm) || (PMPI_Comm_test_inter(comm, &inter), inter)) return UNKNOWN;
    PMPI_Comm_rank(comm, &rank), PMPI_Comm_size(comm, &peers);
    bool leads = root_at < 0 || (int)a[root_at] == rank, in_place = leads && a[0] == (word)MPI_IN_PLACE;
    char last_letter = call->name[strlen(call->name) - 1];
    bool varying = last_letter == 'v' || last_letter == 'w', to_neighbours = strstr(call->name, "eighbor_");
    if (to_neighbours) peers = neighbours_of(comm, rank, neighbours);

    struct array array;
#define EITHER(Blocking, nonblocking) case ID_##Blocking: case ID_I##nonblocking
    switch (call->id) {
    EITHER(Bcast, bcast): return leads ? one(blocks, a[0], a[1], a[2]) : 0;
    EITHER(Reduce, reduce): EITHER(Allreduce, allreduce): EITHER(Scan, scan): EITHER(Exscan, exscan):
        return one(blocks, a[in_place], a[2], a[3]);
    EITHER(Gather, gather): EITHER(Gatherv, gatherv): EITHER(Allgather, allgather): EITHER(Allgatherv, allgatherv):
        if (!in_place) return one(blocks, a[0], a[1], a[2]);
        blocks[0] = block_of(array_at(a + 3, varying), rank);
        return one(blocks, blocks[0].start, blocks[0].count, blocks[0].type);
    EITHER(Reduce_scatter_block, reduce_scatter_block): array = (struct array){a[in_place], a[2], NULL, NULL, a[3]}; break;
    EITHER(Reduce_scatter, reduce_scatter): array = (struct array){a[in_place], 0, (const int *)a[2], NULL, a[3]}; break;
    EITHER(Scatter, scatter): EITHER(Scatterv, scatterv):
        if (!leads) return 0;
        array = array_at(a, varying);
        break;
    EITHER(Neighbor_allgather, neighbor_allgather): EITHER(Neighbor_allgatherv, neighbor_allgatherv):
        array = array_at(a, false);
        break;
    EITHER(Alltoall, alltoall): EITHER(Alltoallv, alltoallv): EITHER(Neighbor_alltoall, neighbor_alltoall):
    EITHER(Neighbor_alltoallv, neighbor_alltoallv): EITHER(Alltoallw, alltoallw): EITHER(Neighbor_alltoallw, neighbor_alltoallw):
        array = array_at(in_place ? a + 3 + varying : a, varying);
        break;
    default: return UNKNOWN;
    }

    bool has_types = last_letter == 'w', same_for_all = strstr(call->name, "allgather");
    if (peers > room || (has_types && !(array.counts && array.offsets && array.type))) return UNKNOWN;
    int found = 0;
    for (int peer = 0; peer < peers; peer++) {
        if (to_neighbours && neighbours[peer] == MPI_PROC_NULL) continue;
        if (has_types) { /* a type for each peer, and offsets in bytes */
            word offset = to_neighbours ? ((const MPI_Aint *)array.offsets)[peer] : array.offsets[peer];
            blocks[found] = (struct block){peer, array.start + offset, array.counts[peer], ((word *)array.type)[peer]};
        } else {
            blocks[found] = block_of(array, same_for_all ? 0 : peer);
        }
        blocks[found++].label = to_neighbours ? neighbours[peer] : peer;
    }
    return peers < 0 ? UNKNOWN : found;
}

int outgoing_blocks(const struct call *call, const word *a, struct block *blocks, int room) {
    if (call->kind == COLLECTIVE) return of_collective(call, a, blocks, room);
    if (call->id == ID_Start) return started((const word *)a[0], 1, blocks, room);
    if (call->id == ID_Startall) return started((const word *)a[1], a[0], blocks, room);
    return (int)a[3] < 0 ? UNKNOWN : one(blocks, a[0], a[1], a[2]);
}
