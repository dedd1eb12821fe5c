int first_row(int rows, int rank, int size) { return rows * rank / size; }
