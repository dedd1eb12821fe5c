#include "regions.h"
#include "heap.h"

#define BUFFER(how, at, count_at, type_at, ...) {.use = how, .buffer = at, .count = count_at, .type = type_at, __VA_ARGS__}
#define FIRST(how, ...) BUFFER(how, 0, 1, 2, __VA_ARGS__)
#define BOTH_FORMS(blocking, immediate, ...) [ID_##blocking] = {__VA_ARGS__}, [ID_##immediate] = {__VA_ARGS__}

static const struct side sides[CALL_IDS][SIDES] = {
    BOTH_FORMS(Send, Isend, FIRST(READ, .peer = 3)),
    BOTH_FORMS(Ssend, Issend, FIRST(READ, .peer = 3)),
    BOTH_FORMS(Bsend, Ibsend, FIRST(READ, .peer = 3)),
    BOTH_FORMS(Rsend, Irsend, FIRST(READ, .peer = 3)),
    BOTH_FORMS(Send_init, Ssend_init, FIRST(READ, .peer = 3)),
    BOTH_FORMS(Bsend_init, Rsend_init, FIRST(READ, .peer = 3)),
    BOTH_FORMS(Recv, Irecv, FIRST(WRITTEN, .peer = 3)),
    BOTH_FORMS(Mrecv, Imrecv, FIRST(WRITTEN, )),
    [ID_Recv_init] = {FIRST(WRITTEN, .peer = 3)},
    [ID_Sendrecv] = {FIRST(READ, .peer = 3), BUFFER(WRITTEN, 5, 6, 7, .peer = 8)},
    [ID_Sendrecv_replace] = {FIRST(WRITTEN, .peer = 5)},
    BOTH_FORMS(Bcast, Ibcast, FIRST(READ_AT_ROOT_ELSE_WRITTEN, )),
    BOTH_FORMS(Reduce, Ireduce, BUFFER(READ, 0, 2, 3, ), BUFFER(WRITTEN, 1, 2, 3, .needed = AT_ROOT)),
    BOTH_FORMS(Allreduce, Iallreduce, BUFFER(READ, 0, 2, 3, ), BUFFER(WRITTEN, 1, 2, 3, )),
    BOTH_FORMS(Scan, Iscan, BUFFER(READ, 0, 2, 3, ), BUFFER(WRITTEN, 1, 2, 3, )),
    BOTH_FORMS(Exscan, Iexscan, BUFFER(READ, 0, 2, 3, ), BUFFER(WRITTEN, 1, 2, 3, .needed = PAST_RANK_0)),
    BOTH_FORMS(Reduce_scatter_block, Ireduce_scatter_block, BUFFER(READ, 0, 2, 3, .amount = FOR_EACH_MEMBER),
               BUFFER(WRITTEN, 1, 2, 3, )),
    BOTH_FORMS(Reduce_scatter, Ireduce_scatter, BUFFER(READ, 0, 2, 3, .amount = SUM_OF_COUNTS),
               BUFFER(WRITTEN, 1, 2, 3, .amount = OWN_COUNT)),
    BOTH_FORMS(Gather, Igather, FIRST(READ, ), BUFFER(WRITTEN, 3, 4, 5, .amount = FOR_EACH_MEMBER, .needed = AT_ROOT)),
    BOTH_FORMS(Gatherv, Igatherv, FIRST(READ, ), BUFFER(WRITTEN, 3, 4, 6, .amount = AT_DISPLACEMENTS, .needed = AT_ROOT)),
    BOTH_FORMS(Scatter, Iscatter, FIRST(READ, .amount = FOR_EACH_MEMBER, .needed = AT_ROOT), BUFFER(WRITTEN, 3, 4, 5, )),
    BOTH_FORMS(Scatterv, Iscatterv, BUFFER(READ, 0, 1, 3, .amount = AT_DISPLACEMENTS, .needed = AT_ROOT),
               BUFFER(WRITTEN, 4, 5, 6, )),
    BOTH_FORMS(Allgather, Iallgather, FIRST(READ, ), BUFFER(WRITTEN, 3, 4, 5, .amount = FOR_EACH_MEMBER)),
    BOTH_FORMS(Allgatherv, Iallgatherv, FIRST(READ, ), BUFFER(WRITTEN, 3, 4, 6, .amount = AT_DISPLACEMENTS)),
    BOTH_FORMS(Alltoall, Ialltoall, FIRST(READ, .amount = FOR_EACH_MEMBER), BUFFER(WRITTEN, 3, 4, 5, .amount = FOR_EACH_MEMBER)),
    BOTH_FORMS(Alltoallv, Ialltoallv, BUFFER(READ, 0, 1, 3, .amount = AT_DISPLACEMENTS),
               BUFFER(WRITTEN, 4, 5, 7, .amount = AT_DISPLACEMENTS)),
    [ID_Pack] = {FIRST(READ, )},
    [ID_Unpack] = {[1] = BUFFER(WRITTEN, 3, 4, 5, )},
    [ID_Buffer_attach] = {FIRST(WRITTEN, .amount = INT_BYTES)},
    [ID_Win_create] = {FIRST(WRITTEN, .amount = AINT_BYTES)},
    [ID_Put] = {FIRST(READ, .peer = 3)},
    [ID_Accumulate] = {FIRST(READ, .peer = 3)},
    [ID_Get] = {FIRST(WRITTEN, .peer = 3)},
    BOTH_FORMS(File_read, File_read_all, BUFFER(WRITTEN, 1, 2, 3, )),
    BOTH_FORMS(File_write, File_write_all, BUFFER(READ, 1, 2, 3, )),
    BOTH_FORMS(File_read_at, File_read_at_all, BUFFER(WRITTEN, 2, 3, 4, )),
    BOTH_FORMS(File_write_at, File_write_at_all, BUFFER(READ, 2, 3, 4, )),
};

const struct side *sides_of(const struct call *call) { return sides[call->id]; }

struct place {
    int rank, size;
    bool is_root;
};

/* On an intercommunicator, other rules say who needs which buffer. */
static bool find_place(const struct call *call, const word *arguments, struct place *place) {
    MPI_Comm comm = (MPI_Comm)arguments[position_of(call, "comm")];
    int inter = 1, root = position_of(call, "root");
    if (comm && comm != MPI_COMM_NULL) PMPI_Comm_test_inter(comm, &inter);
    if (inter) return false;
    PMPI_Comm_rank(comm, &place->rank), PMPI_Comm_size(comm, &place->size);
    place->is_root = root >= 0 && (int)arguments[root] == place->rank;
    return true;
}

/* Displacements may be the distances between blocks that were allocated apart. */
static bool is_block_of_its_own(const struct side *side, const word *arguments, int displacement) {
    MPI_Datatype type = (MPI_Datatype)arguments[side->type];
    MPI_Count lower, extent;
    if (displacement == 0 || !type || type == MPI_DATATYPE_NULL) return false;
    PMPI_Type_get_extent_x(type, &lower, &extent);
    word start = arguments[side->buffer] + displacement * extent;
    return block_at(start).start == start;
}

static word count_items(const struct side *side, const word *arguments, struct place place) {
    word given = arguments[side->count], items = 0;
    const int *counts = (const int *)given, *displacements = (const int *)arguments[side->count + 1];
    switch (side->amount) {
    case AS_COUNTED: case INT_BYTES: return (int)given;
    case AINT_BYTES: return given;
    case FOR_EACH_MEMBER: return (word)(int)given * place.size;
    case OWN_COUNT: return counts ? counts[place.rank] : 0;
    case SUM_OF_COUNTS:
        for (int i = 0; counts && i < place.size; i++) items += counts[i];
        break;
    case AT_DISPLACEMENTS:
        for (int i = 0; counts && displacements && i < place.size; i++)
            if (counts[i] > 0 && (word)displacements[i] + counts[i] > items && !is_block_of_its_own(side, arguments, displacements[i]))
                items = (word)displacements[i] + counts[i];
    }
    return items;
}

/* Fills in the rest from the address, count and type. */
bool measure_region(struct region *region) {
    if (region->count <= 0 || !region->type || region->type == MPI_DATATYPE_NULL) return false;
    MPI_Count size, lower, extent, true_lower, true_extent;
    PMPI_Type_size_x(region->type, &size);
    PMPI_Type_get_extent_x(region->type, &lower, &extent);
    PMPI_Type_get_true_extent_x(region->type, &true_lower, &true_extent);
    word last_item = (region->count - 1) * extent;
    region->size = size, region->extent = extent;
    region->start = region->address + true_lower + (extent < 0 ? last_item : 0);
    region->end = region->address + true_lower + true_extent + (extent < 0 ? 0 : last_item);
    region->gapless = true_lower == 0 && size == true_extent && (region->count == 1 || size == extent);
    return size > 0;
}

bool find_region(const struct call *call, const word *arguments, int which, struct region *region) {
    const struct side *side = &sides[call->id][which];
    struct place place = {0};
    if (side->use == NO_BUFFER || arguments[side->buffer] == (word)MPI_IN_PLACE) return false;
    if (side->peer && (int)arguments[side->peer] == MPI_PROC_NULL) return false;
    if (call->kind == COLLECTIVE && !find_place(call, arguments, &place)) return false;
    if ((side->needed == AT_ROOT && !place.is_root) || (side->needed == PAST_RANK_0 && place.rank == 0)) return false;
    *region = (struct region){
        .address = arguments[side->buffer],
        .count = count_items(side, arguments, place),
        .type = side->amount >= INT_BYTES ? MPI_BYTE : (MPI_Datatype)arguments[side->type],
        .members = side->amount == FOR_EACH_MEMBER ? place.size : 0,
        .written = side->use == WRITTEN || (side->use == READ_AT_ROOT_ELSE_WRITTEN && !place.is_root),
    };
    if (!measure_region(region)) return false;
    region->gapless &= side->amount != AT_DISPLACEMENTS;
    return true;
}
