! With mpif.h, nothing checks the arguments.
! ranks=2 verdict=mpi_error kind=invalid_argument hint=add ierr
program fortran_ierr_left_out
  implicit none
  include 'mpif.h'
  integer :: rank, ierr
  integer :: total

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Allreduce(rank, total, 1, MPI_INTEGER, & ! FAULT
                     MPI_SUM, MPI_COMM_WORLD)
  call MPI_Finalize(ierr)
end program
