! The status is one integer.
! ranks=2 verdict=mpi_error kind=invalid_argument hint=MPI_STATUS_SIZE
program fortran_scalar_status
  implicit none
  include 'mpif.h'
  integer :: rank, ierr
  integer :: got, status

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  if (rank == 0) call MPI_Send(rank, 1, MPI_INTEGER, 1, 0, MPI_COMM_WORLD, ierr)
  if (rank == 1) call MPI_Recv(got, 1, MPI_INTEGER, 0, 0, MPI_COMM_WORLD, status, ierr) ! FAULT
  call MPI_Finalize(ierr)
end program
