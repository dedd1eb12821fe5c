package mpigrade.course.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    private static final Declarations NAMES = Facts.declare(Declarations.ofFunctions())
            .with("size", ValueType.NUMBER)
            .with("new", ValueType.NUMBER, Origin.FIELD);
    private static final Scope SCOPE = Scope.of("size", 6.0).with("new", 0.0);

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            7 / 2                                    # 3.5
            div(-7, 2)                               # -4
            (new - 1) % size                         # 5
            [size / 3, -0] == [2.0, 0]               # true
            contains([[1, 2]], [2 / 2, 2])           # true
            range(0) == []                           # true
            size>1?[size]:range(size)                # [6]
            not (size < 1) and !false                # true
            new == 0 || 1 / new > 0                  # true
            (size & (size - 1)) | 1 << 4             # 20
            map(range(2), x -> map([5], x -> x + 1)) # [[6], [6]]
            log2(pow(2, 29)) == 29                   # true
            'a: b?' == "a: b?"                       # true
            1e-3 + 0x10                              # 16.001
            """)
    void computes(String source, String value) {
        assertThat(evaluate(source)).isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '`', textBlock = """
            szie + 1                          # Did you mean 'size'?
            dimCreate(size, 2)                # Did you mean 'dimsCreate'?
            messages[0].comm.period           # Did you mean 'periods'?
            messages.sent.type.knd            # A datatype has no property 'knd'
            size + range(2)                   # is given (number, list of number)
            range(1, 2, 3)                    # takes (number) or (number, number)
            size == true                      # is given (number, boolean)
            size & 1 == 0                     # is given (number, boolean)
            all(range(2), x -> x)             # must give a boolean
            map(range(2), (a, b) -> a)        # is called with 1 argument
            size && true                      # must be a boolean
            [1, true]                         # mixed
            size // 2                         # div(a, b)
            size = 2                          # To compare, write ==
            sum(range(size)                   # missing bracket
            messages.count()                  # no methods
            ``                                # one expression
            """)
    void namesTheMistakeWithItsPlace(String source, String advice) {
        assertThatThrownBy(() -> parse(source))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("ring.yaml:7: ")
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "new('java.io.File', 'x')",
                "''.class",
                "size.getClass()",
                "while (true) 1",
                "for (x : [1]) x",
                "var x = 1",
                "size += 1",
                "1; 2",
                "`${size}`",
                "1 .. 3",
                "map([1], x -> { 1 })",
                "map([1], x -> x++)",
                "Math:abs(1)"
            })
    void refusesTheRestOfJexl(String source) {
        assertThatThrownBy(() -> parse(source)).isInstanceOf(InputException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 / X",
                "1 % X",
                "[1][X + 1]",
                "[1][X + 0.5]",
                "range(X + 1e9)",
                "max(range(X))",
                "sqrt(X - 1)",
                "cartCoords([X], 0)",
                "cartLine([2], X + 1, 0)",
                "dimsCreate(X, 2)",
                "cartRank([2], [X, X])"
            })
    void blamesAMissingValueOnWhoeverCausedIt(String source) {
        assertThatThrownBy(() -> evaluate(source.replace("X", "new"))).isInstanceOf(UndefinedValue.class);
        assertThatThrownBy(() -> evaluate(source.replace("X", "0")))
                .isInstanceOf(GraderException.class)
                .hasMessageContainingAll("ring.yaml:7", "size 6");
    }

    @Test
    void aDefinedFunctionSeesTheNamesWhereItWasDefined() {
        Expression function = parse("x -> x + size + new");
        Expression call =
                Expression.parse("map([1], size -> plus(size)) + map([2], plus)", NAMES.with("plus", function), "");
        assertThat(call.evaluate(SCOPE.define(Map.of("plus", function)))).isEqualTo(List.of(7.0, 8.0));
        assertThat(call.observes()).isTrue();
    }

    @Property(seed = "1", tries = 1500)
    void anyTextIsRefusedOrHasAValueOrHasNone(@ForAll("soup") String source) {
        Throwable thrown = catchThrowable(() -> evaluate(source));
        if (thrown != null) {
            assertThat(thrown).isInstanceOfAny(InputException.class, GraderException.class, UndefinedValue.class);
        }
    }

    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(
                        "size new 1 09 1e999 2.5 ( ) [ ] [] , . + - / == ? : -> x sum( map( range( ' ! ; = && ... => null"
                                .split(" "))
                .list()
                .ofMaxSize(6)
                .map(words -> String.join(" ", words));
    }

    @Test
    void theReferenceShowsEveryFunctionAndFactAndItsExamplesAreTrue() throws IOException {
        String page = Files.readString(Path.of("../docs/contents.md"))
                + Files.readString(Path.of("../docs/exercise-format.md"));
        assertThat(NAMES.functionNames()).allSatisfy(name -> assertThat(page).contains(name + "("));
        assertThat(Stream.of(
                                Facts.COMMUNICATOR,
                                Facts.MESSAGE,
                                Facts.COLLECTIVE,
                                Facts.PAYLOAD,
                                Facts.DATATYPE,
                                Facts.TRANSFER,
                                Facts.CALL)
                        .flatMap(type -> type.properties().keySet().stream()))
                .allSatisfy(property -> assertThat(page).contains("`" + property + "`"));
        assertThat(Pattern.compile("(?m)^\\| `([^`]+)` \\| `([^`]+)` \\|")
                        .matcher(page.substring(page.lastIndexOf("### Functions")))
                        .results())
                .hasSizeGreaterThan(20)
                .allSatisfy(row -> assertThat(evaluate(row.group(1))).isEqualTo(row.group(2)));
    }

    private static Expression parse(String source) {
        return Expression.parse(source, NAMES, "ring.yaml:7");
    }

    private static String evaluate(String source) {
        return Values.show(parse(source).evaluate(SCOPE));
    }
}
