package mpigrade.report.html;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import mpigrade.model.result.StudentResult;
import mpigrade.util.Words;

/**
 * How the class's totals are spread, in the words of the template.
 *
 * @param leftOut the students with no total yet, as in "2 students", or empty
 */
record Distribution(List<Bar> bars, String mean, String median, String maxScore, String leftOut) {
    /** Ten tenths of the points, and one bar for full marks. */
    private static final int BARS = 11;

    private static final int TALLEST_PIXELS = 110;

    /** The totals from {@code percent} of the points up to the next bar's. */
    record Bar(int percent, int students, int pixels) {}

    static Distribution of(List<StudentResult> students) {
        double[] scores = students.stream()
                .map(StudentResult::score)
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .sorted()
                .toArray();
        double maxScore = students.isEmpty() ? 0 : students.get(0).maxScore();
        int count = scores.length;
        return new Distribution(
                bars(scores, maxScore),
                count == 0 ? "–" : Words.number(Arrays.stream(scores).sum() / count),
                count == 0 ? "–" : Words.number((scores[(count - 1) / 2] + scores[count / 2]) / 2),
                Words.number(maxScore),
                count == students.size() ? "" : Words.count(students.size() - count, "student"));
    }

    private static List<Bar> bars(double[] scores, double maxScore) {
        int[] counts = new int[BARS];
        for (double score : scores) {
            // In whole hundredths, so that a total exactly on a boundary is not rounded into the bar below.
            long tenth = Math.round(score * 100) * 10 / Math.max(1, Math.round(maxScore * 100));
            counts[(int) Math.max(0, Math.min(BARS - 1, tenth))]++;
        }
        double tallest = Arrays.stream(counts).reduce(1, Math::max);
        return IntStream.range(0, BARS)
                .mapToObj(
                        bar -> new Bar(bar * 10, counts[bar], (int) Math.ceil(counts[bar] * TALLEST_PIXELS / tallest)))
                .toList();
    }
}
