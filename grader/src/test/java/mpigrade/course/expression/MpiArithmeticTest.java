package mpigrade.course.expression;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MpiArithmeticTest {
    @Test
    void followsOpenMpiWhereThatIsNotTheMostEvenShape() {
        assertThat(MpiArithmetic.dimsCreate(72, 2)).containsExactly(12, 6);
        assertThat(MpiArithmetic.dimsCreate(180, 2)).containsExactly(18, 10);
        assertThat(MpiArithmetic.dimsCreate(7, 3)).containsExactly(7, 1, 1);
    }

    @Property(seed = "1")
    void everyRankHasItsOwnPlaceAndShiftsUndoEachOther(
            @ForAll @IntRange(min = 1, max = 512) int size,
            @ForAll @IntRange(min = 1, max = 4) int dimensions,
            @ForAll @IntRange(max = 511) int draw) {
        List<Integer> dims = MpiArithmetic.dimsCreate(size, dimensions);
        assertThat(dims).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(dims.stream().reduce(1, (a, b) -> a * b)).isEqualTo(size);

        int rank = draw % size;
        assertThat(MpiArithmetic.cartRank(dims, MpiArithmetic.cartCoords(dims, rank)))
                .isEqualTo(rank);
        List<Boolean> periods = dims.stream().map(length -> true).toList();
        int shifted = MpiArithmetic.cartShift(dims, periods, draw % dimensions, rank, 3);
        assertThat(MpiArithmetic.cartShift(dims, periods, draw % dimensions, shifted, -3))
                .isEqualTo(rank);
    }
}
