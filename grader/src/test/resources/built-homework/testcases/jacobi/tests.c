#include "jacobi.h"

int failed_tests(void) { return (first_row(10, 0, 3) != 0) + (first_row(10, 3, 3) != 10) + (first_row(9, 1, 3) != 3); }
