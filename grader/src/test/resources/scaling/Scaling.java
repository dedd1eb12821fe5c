import mpi.*;

/** The programs of scaling.c, but for the hybrid one. */
public class Scaling {
    static final int ITEMS = 64, TASKS = 992, STEPS = 200, SMALL_STEPS = 4000, WIDTH = 512;
    static final int[] token = new int[1], total = new int[1];
    static Intracomm world;
    static int rank, size;
    static long sink;

    static void work(long turns) {
        long value = sink;
        for (long turn = 0; turn < turns; turn++) value = (value * 31 + turn) % 1000003;
        sink = value;
    }

    static void pipeline(long turns, int items) throws MPIException {
        for (int item = 0; item < items; item++) {
            if (rank > 0) world.recv(token, 1, MPI.INT, rank - 1, 0);
            work(turns / items / size);
            if (rank + 1 < size) world.send(token, 1, MPI.INT, rank + 1, 0);
        }
    }

    static void workers(long turns) throws MPIException {
        for (int next = 0; rank == 0 && next < TASKS + size - 1; next++) {
            if (size == 1) work(turns / TASKS * (next % 3 + 1) / 2);
            else world.send(new int[] {next}, 1, MPI.INT, world.recv(token, 1, MPI.INT, MPI.ANY_SOURCE, 0).getSource(), 0);
        }
        while (rank > 0) {
            world.send(token, 1, MPI.INT, 0, 0);
            world.recv(token, 1, MPI.INT, 0, 0);
            if (token[0] >= TASKS) break;
            work(turns / TASKS * (token[0] % 3 + 1) / 2);
        }
    }

    static void stencil(long turns) throws MPIException {
        int rows = (int) (turns / STEPS / WIDTH * 2 / size), up = (rank + size - 1) % size, down = (rank + 1) % size;
        double[][] old = new double[rows + 2][WIDTH], next = new double[rows + 2][WIDTH];
        for (int step = 0; step < STEPS; step++) {
            world.sendRecv(old[1], WIDTH, MPI.DOUBLE, up, 0, old[rows + 1], WIDTH, MPI.DOUBLE, down, 0);
            world.sendRecv(old[rows], WIDTH, MPI.DOUBLE, down, 1, old[0], WIDTH, MPI.DOUBLE, up, 1);
            for (int row = 1; row <= rows; row++) relax(old[row - 1], old[row], old[row + 1], next[row]);
            double[][] spare = old;
            old = next;
            next = spare;
        }
    }

    static void relax(double[] above, double[] row, double[] below, double[] next) {
        for (int x = 1; x + 1 < WIDTH; x++) next[x] = (row[x - 1] + row[x + 1] + above[x] + below[x] + 1) / 5;
    }

    public static void main(String[] arguments) throws MPIException {
        MPI.Init(arguments);
        world = MPI.COMM_WORLD;
        rank = world.getRank();
        size = world.getSize();
        long turns = Long.parseLong(arguments[1]);
        world.barrier();
        double start = MPI.wtime();
        switch (arguments[0]) {
            case "balanced" -> work(turns / size);
            case "unbalanced" -> work(turns / size * 2 * (rank + 1) / (size + 1));
            case "serial" -> pipeline(turns, 1);
            case "pipelined" -> pipeline(turns, ITEMS);
            case "workers" -> workers(turns);
            case "stencil" -> stencil(turns);
            default -> {
                for (int step = 0; step < SMALL_STEPS; step++) {
                    work(turns / SMALL_STEPS / 10 / size);
                    world.allReduce(token, total, 1, MPI.INT, MPI.SUM);
                }
            }
        }
        world.barrier();
        double seconds = MPI.wtime() - start;
        MPI.Finalize();
        if (rank == 0) System.out.println(seconds);
    }
}
