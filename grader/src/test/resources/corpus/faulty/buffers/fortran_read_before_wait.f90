! The value is printed before its wait.
! ranks=2 verdict=mpi_error kind=buffer_in_use
program fortran_read_before_wait
  use mpi
  implicit none
  integer :: rank, ierr
  integer :: got, request

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Irecv(got, 1, MPI_INTEGER, 1 - rank, 0, MPI_COMM_WORLD, request, ierr)
  call MPI_Send(rank, 1, MPI_INTEGER, 1 - rank, 0, MPI_COMM_WORLD, ierr)
  print *, got ! FAULT
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
  call MPI_Finalize(ierr)
end program
