! The last arguments follow a comment, and the call that lacks one is never made.
! ranks=2 verdict=passed
program fortran_ierr_on_the_next_line
  implicit none
  include 'mpif.h'
  integer :: rank, ierr
  integer :: got, status(MPI_STATUS_SIZE)

  call MPI_Init(ierr)
  call MPI_Comm_rank(MPI_COMM_WORLD, rank, ierr)
  call MPI_Sendrecv(rank, 1, MPI_INTEGER, 1 - rank, 0, & ! to the other (rank)
                    ! and back
                    got, 1, MPI_INTEGER, 1 - rank, 0, MPI_COMM_WORLD, &
                    & status, ierr)
  if (got < 0) call MPI_Abort(MPI_COMM_WORLD, 1)
  call MPI_Finalize(ierr)
end program
