! An element stands for the rest of its array, and a dummy's length says nothing.
! ranks=2 verdict=passed
program fortran_element_as_start
  use mpi
  implicit none
  integer :: rank, ierr
  real :: grid(0:3, 2) = 0

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Bcast(grid(0, 2), 4, MPI_REAL, 0, MPI_COMM_WORLD, ierr)
  call share(grid, 8)
  call MPI_Finalize(ierr)
contains
  subroutine share(values, count)
    real :: values(1)
    integer :: count
    call MPI_Bcast(values, count, MPI_REAL, 0, MPI_COMM_WORLD, ierr)
  end subroutine
end program
