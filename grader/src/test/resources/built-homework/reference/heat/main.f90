program heat
  use mpi
  use core
  implicit none
  interface
    subroutine save_row(values, count) bind(C)
      use iso_c_binding
      real(c_double) :: values(*)
      integer(c_int), value :: count
    end subroutine
  end interface
  integer :: rank, status, i
  double precision :: mine(4), rod(8)
  call MPI_Init(status)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, status)
  mine = [(warmed(4 * rank + i), i = 0, 3)]
  call MPI_Gather(mine, 4, MPI_DOUBLE_PRECISION, rod, 4, MPI_DOUBLE_PRECISION, 0, MPI_COMM_WORLD, status)
  if (rank == 0) call save_row(rod, 8)
  call MPI_Finalize(status)
end program
