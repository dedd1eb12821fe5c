! A row has gaps, so MPI is given a copy that is gone at once.
! ranks=2 verdict=mpi_error kind=buffer_in_use hint=contiguous
program fortran_irecv_into_row
  use mpi
  implicit none
  integer :: rank, ierr
  real, allocatable :: grid(:, :), mine(:)
  integer :: request

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  allocate(grid(100, 100), mine(100), source=0.0)
  call MPI_Irecv(grid(1, :), 100, MPI_REAL, 1 - rank, 0, MPI_COMM_WORLD, request, ierr) ! FAULT
  call MPI_Send(mine, 100, MPI_REAL, 1 - rank, 0, MPI_COMM_WORLD, ierr)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
  call MPI_Finalize(ierr)
end program
