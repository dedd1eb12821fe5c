package mpigrade.analysis.judge;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.course.LineRule;
import mpigrade.course.format.PrintedLines;
import mpigrade.course.format.Tokens;
import org.apache.commons.lang3.StringUtils;

/** The printed line that was most likely meant as a missing one, and where it departs from the format. */
record NearestLine(int rank, String text, String departure) {
    private static final double LEAST_LIKENESS = 0.3;
    private static final int RANKS_SEARCHED = 3;
    private static final int CHARACTERS_SEARCHED = 1 << 16;
    private static final int CHARACTERS_COMPARED = 400;

    /** Looks at the end of the output of a few ranks, the suspects first. */
    static Optional<NearestLine> find(LineRule rule, Printout printout, List<Integer> suspects) {
        List<String> output = printout.stdoutByRank();
        return Stream.concat(
                        suspects.stream(), IntStream.range(0, output.size()).boxed())
                .distinct()
                .filter(rank -> !output.get(rank).isBlank())
                .limit(RANKS_SEARCHED)
                .flatMap(rank -> find(rule, printout, rank).stream())
                .findFirst();
    }

    private static Optional<NearestLine> find(LineRule rule, Printout printout, int rank) {
        Set<Integer> wanted = pairs(rule.format().gaps());
        String nearest = null;
        double best = LEAST_LIKENESS;
        for (String line :
                PrintedLines.of(StringUtils.right(printout.stdoutByRank().get(rank), CHARACTERS_SEARCHED))) {
            Tokens tokens = Tokens.of(line);
            Set<Integer> found = pairs(tokens.gaps());
            double likeness = 2.0 * found.stream().filter(wanted::contains).count() / (wanted.size() + found.size());
            if (likeness >= best && printout.matchesNoFormat(line, tokens)) {
                nearest = line;
                best = likeness;
            }
        }
        return Optional.ofNullable(nearest)
                .map(line -> new NearestLine(rank, line, rule.matcher().departure(line)));
    }

    /** The pairs of adjacent characters, with # for each number. Unlike an edit distance, they cost little to compare. */
    private static Set<Integer> pairs(List<Tokens.Gap> gaps) {
        StringBuilder shape = new StringBuilder();
        for (int i = 0; i < gaps.size() && shape.length() < CHARACTERS_COMPARED; i++) {
            shape.append(i == 0 ? '^' : '#')
                    .append(gaps.get(i).letters())
                    .append(gaps.get(i).marks());
        }
        shape.append('$');
        Set<Integer> pairs = new HashSet<>();
        for (int i = 1; i < Math.min(shape.length(), CHARACTERS_COMPARED); i++) {
            pairs.add((shape.charAt(i - 1) << 16) | shape.charAt(i));
        }
        return pairs;
    }
}
