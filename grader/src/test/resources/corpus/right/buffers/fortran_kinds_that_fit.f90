! Each kind goes under a datatype of its size.
! ranks=2 verdict=passed
program fortran_kinds_that_fit
  use mpi
  implicit none
  integer :: rank, ierr
  integer, parameter :: wide = selected_real_kind(15)
  real(wide) :: a = 0
  real*8 :: b(2) = 0
  complex(8) :: c = 0
  integer(kind=8) :: d = 0
  logical :: e = .true.

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Bcast(a, 1, MPI_DOUBLE_PRECISION, 0, MPI_COMM_WORLD, ierr)
  call MPI_Bcast(b, 2, MPI_REAL8, 0, MPI_COMM_WORLD, ierr)
  call MPI_Bcast(c, 1, MPI_DOUBLE_COMPLEX, 0, MPI_COMM_WORLD, ierr)
  call MPI_Bcast(d, 1, MPI_INTEGER8, 0, MPI_COMM_WORLD, ierr)
  call MPI_Bcast(e, 1, MPI_LOGICAL, 0, MPI_COMM_WORLD, ierr)
  call MPI_Finalize(ierr)
end program
