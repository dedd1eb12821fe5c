/* What a datatype is made of. */
#pragma once
#include "log.h"
#include <mpi.h>

struct layout {
    char basic[MPI_MAX_OBJECT_NAME + 16]; /* "MPI_INT:4" if all its values have one predefined type, or else empty */
    bool by_address;                      /* it has displacements in bytes, which may lead to other variables */
    char members[2048];                   /* for a struct type, "offset:bytes:MPI_INT:4 " for each block that is plain */
};

void find_layout(MPI_Datatype type, struct layout *layout);
