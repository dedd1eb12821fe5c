module core
contains
  double precision function warmed(cell)
    integer :: cell
    warmed = (cell - 1)**2 + (cell + 1)**2
  end function
end module
