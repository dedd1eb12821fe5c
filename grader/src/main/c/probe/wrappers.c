/* Takes over every function of calls.def under both of its names: Open MPI's Fortran bindings call PMPI_ directly. */
#include "probe.h"

#define CALL(name, kind, parameters)                                                                             \
    EXPORTED int MPI_##name(PARAMETERS) {                                                                        \
        return intercept(ID_##name, (word[]){a, b, c, d, e, f, g, h, i, j, k, l, m}, __builtin_return_address(0)); \
    }                                                                                                            \
    EXPORTED int PMPI_##name(PARAMETERS) __attribute__((alias("MPI_" #name)));
#include "calls.def"
