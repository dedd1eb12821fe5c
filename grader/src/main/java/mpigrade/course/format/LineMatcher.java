package mpigrade.course.format;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a format in printed lines. */
public final class LineMatcher {
    private final LineFormat format;

    /** Ways to read a line with some of the fields as words, those with the fewest words first. */
    private final List<WordAlignment> readings;

    /** A field that is not among the {@code used} has no value that matters, so it may be a number or a word. */
    public LineMatcher(LineFormat format, Set<String> used) {
        this.format = format;
        List<String> free = format.untypedFields().stream()
                .filter(field -> !used.contains(field))
                .toList();
        Set<List<String>> choices = new LinkedHashSet<>(List.of(List.of()));
        free.forEach(field -> choices.add(List.of(field)));
        choices.add(free);
        this.readings = choices.stream()
                .map(chosen -> format.fields().keySet().stream()
                        .filter(field -> chosen.contains(field) || format.isWord(field))
                        .toList())
                .filter(words -> !words.isEmpty())
                .map(words -> WordAlignment.of(format, words))
                .toList();
    }

    /** From left to right. {@code tokens} are those of the line, which all formats share. */
    public List<FormatMatch> matches(String line, Tokens tokens) {
        List<FormatMatch> ofNumbers =
                format.hasWordFields() ? List.of() : alignment(tokens).matches();
        if (readings.isEmpty() || ofNumbers.stream().anyMatch(FormatMatch::exact) || !format.mayMatch(line)) {
            return ofNumbers;
        }
        List<FormatMatch> ofWords = new ArrayList<>();
        // With no words in the format to go by, "{rank} {time}" would be found in "4 ranks".
        if (format.hasWords() || format.hasWordFields()) {
            readings.forEach(reading -> reading.match(line).ifPresent(ofWords::add));
        }
        return Stream.of(
                        ofWords.stream().filter(FormatMatch::exact).limit(1),
                        ofNumbers.stream(),
                        ofWords.stream().limit(1))
                .map(Stream::toList)
                .filter(matches -> !matches.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** For a line that does not match: a sentence on where it first differs. */
    public String departure(String line) {
        if (format.hasWordFields()) {
            return readings.get(0).departure(line);
        }
        // Even a format without words is looked for among other text, to say that only that text is in the way.
        boolean open = !format.strict();
        return new Alignment(format, Tokens.of(line), open, open).departure().orElse(Alignment.NOTHING_ELSE);
    }

    private Alignment alignment(Tokens tokens) {
        return new Alignment(format, tokens, format.allowsTextAround(), format.allowsTextAround());
    }
}
