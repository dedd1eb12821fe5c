jacobi: main.o tests.o rows.o solve.o
	mpicc -o $@ $^
