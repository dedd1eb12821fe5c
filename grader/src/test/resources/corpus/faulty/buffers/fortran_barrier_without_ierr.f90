! The call has no constant among its arguments.
! ranks=2 verdict=mpi_error kind=invalid_argument hint=add ierr
program fortran_barrier_without_ierr
  implicit none
  include 'mpif.h'
  integer :: rank, ierr
  integer :: everyone

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  everyone = MPI_COMM_WORLD
  print *, rank
  call MPI_Barrier(everyone) ! FAULT
  call MPI_Finalize(ierr)
end program
