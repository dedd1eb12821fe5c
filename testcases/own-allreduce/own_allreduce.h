#ifndef OWN_ALLREDUCE_H
#define OWN_ALLREDUCE_H

#include <mpi.h>

// Leaves the element-wise sum of every member's values in sums, on every member of comm.
void own_allreduce(const double *values, double *sums, int count, MPI_Comm comm);

#endif
