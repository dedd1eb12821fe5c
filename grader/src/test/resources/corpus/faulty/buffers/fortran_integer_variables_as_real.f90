! The call has no constant among its arguments, so gfortran gives it no line of its own.
! ranks=2 verdict=mpi_error kind=wrong_element_type hint=MPI_INTEGER
program fortran_integer_variables_as_real
  use mpi
  implicit none
  integer :: rank, ierr
  integer :: values(2) = 0, count = 2, root = 0, datatype = MPI_REAL, everyone = MPI_COMM_WORLD

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  print *, rank
  call MPI_Bcast(values, count, datatype, root, everyone, ierr) ! FAULT
  call MPI_Finalize(ierr)
end program
