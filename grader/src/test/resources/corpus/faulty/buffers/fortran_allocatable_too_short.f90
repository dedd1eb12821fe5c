! The array is allocated without its halo.
! ranks=2 verdict=mpi_error kind=buffer_too_short
program fortran_allocatable_too_short
  use mpi
  implicit none
  integer :: rank, ierr
  real, allocatable :: values(:)

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  allocate(values(4))
  values = 0
  call MPI_Bcast(values, 6, MPI_REAL, 0, MPI_COMM_WORLD, ierr) ! FAULT
  call MPI_Finalize(ierr)
end program
