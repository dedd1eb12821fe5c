! Values of the kind dp are named MPI_REAL.
! ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI_DOUBLE_PRECISION
program fortran_double_as_real
  use mpi
  implicit none
  integer :: rank, ierr
  integer, parameter :: dp = kind(1.0d0)
  real(dp) :: values(4) = 1

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Bcast(values, 4, MPI_REAL, 0, MPI_COMM_WORLD, ierr) ! FAULT
  call MPI_Finalize(ierr)
end program
