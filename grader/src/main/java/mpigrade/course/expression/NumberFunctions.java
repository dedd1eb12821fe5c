package mpigrade.course.expression;

import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.ITEM;
import static mpigrade.course.expression.ValueType.NUMBER;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.TEXT;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.regex.Pattern;

/** Arithmetic and comparison. */
final class NumberFunctions {
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;\uFEFF]+");

    static final List<Builtin> ALL = List.of(
            binary("+", Double::sum),
            binary("-", (a, b) -> a - b),
            unary("-", a -> -a),
            binary("*", (a, b) -> a * b),
            binary("/", (a, b) -> a / b),
            // Both round down, so that (rank - 1) % size is the left neighbour of rank 0 too.
            binary("%", (a, b) -> a - b * Math.floor(a / b)),
            binary("div", (a, b) -> Math.floor(a / b)),
            bitwise("&", (a, b) -> a & b),
            bitwise("|", (a, b) -> a | b),
            bitwise("^", (a, b) -> a ^ b),
            bitwise("<<", (a, b) -> a << b),
            bitwise(">>", (a, b) -> a >> b),
            Builtin.of("<", NUMBER, NUMBER).gives(BOOLEAN, given -> given.number(0) < given.number(1)),
            Builtin.of("<=", NUMBER, NUMBER).gives(BOOLEAN, given -> given.number(0) <= given.number(1)),
            Builtin.of(">", NUMBER, NUMBER).gives(BOOLEAN, given -> given.number(0) > given.number(1)),
            Builtin.of(">=", NUMBER, NUMBER).gives(BOOLEAN, given -> given.number(0) >= given.number(1)),
            Builtin.of("==", ITEM, ITEM).gives(BOOLEAN, NumberFunctions::equal),
            Builtin.of("!=", ITEM, ITEM).gives(BOOLEAN, given -> !equal(given)),
            Builtin.of("!", BOOLEAN).gives(BOOLEAN, given -> given.get(0).equals(false)),
            unary("abs", Math::abs),
            unary("floor", Math::floor),
            unary("ceil", Math::ceil),
            unary("round", a -> Math.floor(a + 0.5)),
            unary("sqrt", Math::sqrt),
            unary("exp", StrictMath::exp),
            unary("log", StrictMath::log),
            unary("log2", NumberFunctions::log2),
            unary("sin", StrictMath::sin),
            unary("cos", StrictMath::cos),
            binary("pow", StrictMath::pow),
            binary("min", Math::min),
            binary("max", Math::max),
            Builtin.of("pi").givesNumber(given -> Math.PI),
            Builtin.of("number", TEXT).gives(NUMBER, given -> parse(given.text(0))),
            Builtin.of("numbers", TEXT)
                    .gives(
                            NUMBERS,
                            given -> SEPARATORS
                                    .splitAsStream(given.text(0))
                                    .filter(word -> !word.isEmpty())
                                    .map(NumberFunctions::parse)
                                    .toList()));

    private NumberFunctions() {}

    private static Builtin unary(String name, DoubleUnaryOperator operator) {
        return Builtin.of(name, NUMBER).givesNumber(given -> operator.applyAsDouble(given.number(0)));
    }

    private static Builtin binary(String name, DoubleBinaryOperator operator) {
        return Builtin.of(name, NUMBER, NUMBER)
                .givesNumber(given -> operator.applyAsDouble(given.number(0), given.number(1)));
    }

    private static Builtin bitwise(String name, LongBinaryOperator operator) {
        return Builtin.of(name, NUMBER, NUMBER)
                .givesNumber(given -> (double) operator.applyAsLong(given.whole(0), given.whole(1)));
    }

    /** A printed NaN equals nothing, not even another. */
    private static boolean equal(Arguments given) {
        return given.get(0).equals(given.get(1)) && !given.get(0).equals(Double.NaN);
    }

    /** Exact for powers of two, which a quotient of logarithms is not. */
    private static double log2(double value) {
        int exponent = Math.getExponent(value);
        return exponent + StrictMath.log(Math.scalb(value, -exponent)) / StrictMath.log(2);
    }

    private static Double parse(String text) {
        try {
            return Values.number(Double.parseDouble(text));
        } catch (NumberFormatException e) {
            throw new UndefinedValue("'" + text + "' is not a number");
        }
    }
}
