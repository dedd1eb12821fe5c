package mpigrade.model.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arithmetic on scores. */
public final class Scores {
    private Scores() {}

    /** To hundredths, as gradebooks keep them. */
    public static double round(double score) {
        return Math.round(score * 100) / 100.0;
    }

    /** Null if any part is: a partial sum would be a zero for the part that could not be graded. */
    public static @Nullable Double total(List<@Nullable Double> parts) {
        double sum = 0;
        for (Double part : parts) {
            if (part == null) {
                return null;
            }
            sum += part;
        }
        return round(sum);
    }
}
