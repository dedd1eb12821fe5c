! The sum starts from whatever the memory held.
! ranks=2 verdict=mpi_error kind=uninitialized_memory
program fortran_sum_never_zeroed
  use mpi
  implicit none
  integer :: rank, ierr
  double precision :: partial, total

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  partial = partial + rank
  call MPI_Allreduce(partial, total, 1, MPI_DOUBLE_PRECISION, MPI_SUM, MPI_COMM_WORLD, ierr) ! FAULT
  print *, total
  call MPI_Finalize(ierr)
end program
