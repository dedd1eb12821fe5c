package mpigrade.course.format;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * Lays a format over a line where some fields are words. A word such as "node-03" may hold digits, so it is cut out of
 * the line first, and {@link Alignment} reads the parts between the words.
 *
 * @param parts what comes before each word field, and last what follows them all
 */
record WordAlignment(LineFormat format, List<String> fields, List<LineFormat> parts, Pattern word) {
    private static final String SEPARATORS = ",;:=()[]{}<>\"'";
    private static final Pattern END_OF_SENTENCE = Pattern.compile("(?!" + Punctuation.CELL + "*$).*[\\p{L}\\d][.!?]");

    /** Each try reads the line anew, so these bound the work. */
    private static final int LONGEST_LINE = 2000;

    private static final int MOST_TRIES = 50;

    /** The line agrees with the format before part number {@code part}, and goes on with {@code rest}. */
    private record Progress(int part, String rest, FormatMatch soFar) {}

    static WordAlignment of(LineFormat format, List<String> fields) {
        List<LineFormat> parts = format.splitAt(fields);
        // In "{host}/{path}", the slash ends a word too.
        StringBuilder separators = new StringBuilder(SEPARATORS);
        for (int i = 0; i < fields.size(); i++) {
            separators.append(StringUtils.right(parts.get(i).text(), 1));
            separators.append(StringUtils.left(parts.get(i + 1).text().replaceFirst("^[.!?]$", ""), 1));
        }
        String quoted = separators.toString().replaceAll("[\\p{L}\\d]", "");
        return new WordAlignment(format, fields, parts, Pattern.compile("[^\\s" + Pattern.quote(quoted) + "]+"));
    }

    /** An exact match if there is one, or else the first. */
    Optional<FormatMatch> match(String line) {
        return advance(line).stream()
                .filter(progress -> progress.part() == fields.size())
                .flatMap(progress -> fit(fields.size(), progress.rest()).map(progress.soFar()::and).stream())
                .min(Comparator.comparing(match -> !match.exact()));
    }

    String departure(String line) {
        Progress furthest =
                advance(line).stream().max(Comparator.comparing(Progress::part)).orElseThrow();
        int part = furthest.part();
        return new Alignment(parts.get(part), Tokens.of(furthest.rest()), part == 0, true)
                .departure()
                .orElse(
                        part < fields.size()
                                ? "That line has no word where the format has {" + fields.get(part) + "}."
                                : Alignment.NOTHING_ELSE);
    }

    /** Every way to read the start of the line, up to the end of a word field. */
    private List<Progress> advance(String line) {
        List<Progress> reached = new ArrayList<>(List.of(new Progress(0, line, new FormatMatch(Map.of(), true))));
        for (int i = 0; i < Math.min(reached.size(), MOST_TRIES) && line.length() <= LONGEST_LINE; i++) {
            Progress from = reached.get(i);
            if (from.part() < fields.size()) {
                word.matcher(from.rest())
                        .results()
                        .limit(MOST_TRIES)
                        .forEach(candidate -> step(from, candidate).ifPresent(reached::add));
            }
        }
        return reached;
    }

    private Optional<Progress> step(Progress from, MatchResult candidate) {
        int end = candidate.end() - (END_OF_SENTENCE.matcher(candidate.group()).matches() ? 1 : 0);
        FormatMatch field =
                new FormatMatch(Map.of(fields.get(from.part()), from.rest().substring(candidate.start(), end)), true);
        return fit(from.part(), from.rest().substring(0, candidate.start()))
                .map(before -> new Progress(
                        from.part() + 1,
                        from.rest().substring(end),
                        from.soFar().and(before).and(field)));
    }

    private Optional<FormatMatch> fit(int part, String text) {
        if (!parts.get(part).mayMatch(text)) {
            return Optional.empty();
        }
        boolean open = format.allowsTextAround();
        Alignment alignment =
                new Alignment(parts.get(part), Tokens.of(text), open && part == 0, open && part == fields.size());
        return alignment.matches().stream().findFirst();
    }
}
