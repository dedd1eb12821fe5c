package mpigrade.course.expression;

import static mpigrade.course.expression.ValueType.NUMBER;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.TEXT;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Functions that read text, such as a run's input or a printed word. */
final class TextFunctions {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;\uFEFF]+");

    static final List<Builtin> ALL = List.of(
            Builtin.of("number", TEXT).gives(NUMBER, given -> number(given.text(0))),
            Builtin.of("numbers", TEXT)
                    .gives(
                            NUMBERS,
                            given -> words(given).map(TextFunctions::number).toList()),
            Builtin.of("words", TEXT)
                    .gives(ValueType.listOf(TEXT), given -> words(given).toList()),
            Builtin.of("codes", TEXT)
                    .gives(
                            NUMBERS,
                            given ->
                                    Values.numbers(given.text(0).chars().boxed().toList())),
            Builtin.of("lower", TEXT).gives(TEXT, given -> given.text(0).toLowerCase(Locale.ROOT)));

    private TextFunctions() {}

    private static Stream<String> words(Arguments given) {
        return SEPARATORS.splitAsStream(given.text(0)).filter(word -> !word.isEmpty());
    }

    private static Number number(String text) {
        try {
            return Numbers.finite(Numbers.parse(text.strip()));
        } catch (NumberFormatException e) {
            throw new UndefinedValue("'" + text + "' is not a number");
        }
    }
}
