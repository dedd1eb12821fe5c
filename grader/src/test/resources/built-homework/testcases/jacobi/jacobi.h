int first_row(int rows, int rank, int size);
void solve(int rows, const double *b, double *x);
int failed_tests(void);
