package mpigrade.course.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The arithmetic of Cartesian topologies, in which ranks are numbered by rows. */
public final class MpiArithmetic {
    private static final int MOST_DIMENSIONS = 32;

    private MpiArithmetic() {}

    /**
     * What Open MPI's MPI_Dims_create gives, which is not always the most even shape: it hands each prime factor,
     * largest first, to the dimension that is smallest so far. So 72 is 12 x 6, not 9 x 8.
     */
    public static List<Integer> dimsCreate(int size, int dimensions) {
        require(size >= 1 && dimensions >= 1 && dimensions <= MOST_DIMENSIONS, "no grid has that size and dimensions");
        List<Integer> dims = new ArrayList<>(Collections.nCopies(dimensions, 1));
        for (int factor : primeFactorsDescending(size)) {
            dims.set(dimensions - 1, dims.get(dimensions - 1) * factor);
            dims.sort(Collections.reverseOrder());
        }
        return List.copyOf(dims);
    }

    private static List<Integer> primeFactorsDescending(int number) {
        List<Integer> factors = new ArrayList<>();
        int rest = number;
        for (int factor = 2; rest > 1; factor++) {
            for (; rest % factor == 0; rest /= factor) {
                factors.add(0, factor);
            }
        }
        return factors;
    }

    static List<Integer> cartCoords(List<Integer> dims, int rank) {
        require(rank >= 0 && rank < size(dims), "a grid of " + dims + " has no rank " + rank);
        List<Integer> coords = new ArrayList<>(dims);
        int rest = rank;
        for (int dimension = dims.size() - 1; dimension >= 0; dimension--) {
            coords.set(dimension, rest % dims.get(dimension));
            rest /= dims.get(dimension);
        }
        return coords;
    }

    /** A coordinate past either end wraps around. */
    static int cartRank(List<Integer> dims, List<Integer> coords) {
        require(size(dims) > 0 && coords.size() == dims.size(), "a grid of " + dims + " has no place " + coords);
        int rank = 0;
        for (int dimension = 0; dimension < dims.size(); dimension++) {
            rank = rank * dims.get(dimension) + Math.floorMod(coords.get(dimension), dims.get(dimension));
        }
        return rank;
    }

    /** The ranks whose coordinates differ from this rank's in one dimension only, in order along it. */
    static List<Integer> cartLine(List<Integer> dims, int dimension, int rank) {
        require(dimension >= 0 && dimension < dims.size(), "a grid of " + dims + " has no dimension " + dimension);
        List<Integer> coords = cartCoords(dims, rank);
        return IntStream.range(0, dims.get(dimension))
                .mapToObj(place -> {
                    coords.set(dimension, place);
                    return cartRank(dims, coords);
                })
                .toList();
    }

    /** The rank so many steps along a dimension, or -1 past the end of one that is not periodic. */
    static int cartShift(List<Integer> dims, List<Boolean> periods, int dimension, int rank, int steps) {
        require(periods.size() == dims.size(), "a grid of " + dims + " does not have the periods " + periods);
        List<Integer> line = cartLine(dims, dimension, rank);
        int place = line.indexOf(rank) + steps;
        boolean outside = place < 0 || place >= line.size();
        return outside && !periods.get(dimension) ? -1 : line.get(Math.floorMod(place, line.size()));
    }

    /** Zero for a shape that no grid has. */
    private static double size(List<Integer> dims) {
        double size = dims.stream().mapToDouble(length -> Math.max(0, length)).reduce(1, (a, b) -> a * b);
        return size <= Arguments.LARGEST ? size : 0;
    }

    private static void require(boolean condition, String reason) {
        if (!condition) {
            throw new UndefinedValue(reason);
        }
    }
}
