static double start(int cell) { return cell * cell; }

double warmed(int cell) { return start(cell - 1) + start(cell + 1); }
