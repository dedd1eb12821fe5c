! With the module, the compiler finds no such subroutine.
! ranks=2 verdict=compile_error kind=compile_error hint=add ierr
program fortran_ierr_left_out_with_module
  use mpi
  implicit none
  integer :: rank, ierr
  integer :: total

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Allreduce(rank, total, 1, MPI_INTEGER, MPI_SUM, MPI_COMM_WORLD) ! FAULT
  call MPI_Finalize(ierr)
end program
