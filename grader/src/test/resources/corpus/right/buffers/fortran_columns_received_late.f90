! A column has no gaps, and the others are used meanwhile.
! ranks=2 verdict=passed
program fortran_columns_received_late
  use mpi
  implicit none
  integer :: rank, ierr
  real, allocatable :: grid(:, :)
  integer :: request

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  allocate(grid(4, 3), source=1.0)
  call MPI_Irecv(grid(:, 1), 4, MPI_REAL, 1 - rank, 0, MPI_COMM_WORLD, request, ierr)
  grid(:, 3) = grid(:, 2) + 1
  call MPI_Send(grid(:, 3), 4, MPI_REAL, 1 - rank, 0, MPI_COMM_WORLD, ierr)
  call MPI_Wait(request, MPI_STATUS_IGNORE, ierr)
  if (any(grid(:, 1) /= 2)) error stop
  call MPI_Finalize(ierr)
end program
