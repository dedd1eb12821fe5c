! The root's array holds one share.
! ranks=2 verdict=mpi_error kind=buffer_too_short
program fortran_array_too_short
  use mpi
  implicit none
  integer :: rank, ierr
  integer, parameter :: n = 2
  integer, dimension(n) :: mine = 0, whole

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Gather(mine, n, MPI_INTEGER, whole, n, MPI_INTEGER, 0, MPI_COMM_WORLD, ierr) ! FAULT
  call MPI_Finalize(ierr)
end program
