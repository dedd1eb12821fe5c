package mpigrade.course.expression;

import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.ITEM;
import static mpigrade.course.expression.ValueType.NUMBER;

import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;

/** Arithmetic and comparison. */
final class NumberFunctions {
    static final List<Builtin> ALL = List.of(
            binary("+", Numbers::add),
            binary("-", Numbers::subtract),
            Builtin.of("-", NUMBER).gives(NUMBER, given -> Numbers.subtract(0.0, given.number(0))),
            exact("*", (a, b) -> a * b, BigInteger::multiply),
            binary("/", NumberFunctions::divide),
            // Both round down, so that (rank - 1) % size is the left neighbour of rank 0 too.
            exact("%", (a, b) -> a - b * Math.floor(a / b), NumberFunctions::floorMod),
            exact(
                    "div",
                    (a, b) -> Math.floor(a / b),
                    (a, b) -> a.subtract(floorMod(a, b)).divide(b)),
            bitwise("&", BigInteger::and),
            bitwise("|", BigInteger::or),
            bitwise("^", BigInteger::xor),
            bitwise("<<", (a, b) -> a.shiftLeft(shift(b))),
            bitwise(">>", (a, b) -> a.shiftRight(shift(b))),
            comparison("<", difference -> difference < 0),
            comparison("<=", difference -> difference <= 0),
            comparison(">", difference -> difference > 0),
            comparison(">=", difference -> difference >= 0),
            Builtin.of("==", ITEM, ITEM).gives(BOOLEAN, NumberFunctions::equal),
            Builtin.of("!=", ITEM, ITEM).gives(BOOLEAN, given -> !equal(given)),
            Builtin.of("!", BOOLEAN).gives(BOOLEAN, given -> given.get(0).equals(false)),
            Builtin.of("abs", NUMBER).gives(NUMBER, given -> abs(given.number(0))),
            rounding("floor", Math::floor),
            rounding("ceil", Math::ceil),
            rounding("round", a -> Math.floor(a + 0.5)),
            unary("sqrt", Math::sqrt),
            unary("exp", StrictMath::exp),
            unary("log", StrictMath::log),
            unary("log2", NumberFunctions::log2),
            unary("sin", StrictMath::sin),
            unary("cos", StrictMath::cos),
            binary("pow", NumberFunctions::power),
            binary("min", (a, b) -> ListFunctions.extreme(List.of(a, b), Numbers::compare)),
            binary("max", (a, b) -> ListFunctions.extreme(List.of(a, b), (x, y) -> Numbers.compare(y, x))),
            Builtin.of("pi").givesNumber(given -> Math.PI));

    private NumberFunctions() {}

    private static Builtin unary(String name, DoubleUnaryOperator operator) {
        return Builtin.of(name, NUMBER)
                .givesNumber(given -> operator.applyAsDouble(given.number(0).doubleValue()));
    }

    private static Builtin rounding(String name, DoubleUnaryOperator operator) {
        return Builtin.of(name, NUMBER)
                .gives(
                        NUMBER,
                        given -> Numbers.isWhole(given.number(0))
                                ? given.number(0)
                                : Numbers.finite(Numbers.of(
                                        operator.applyAsDouble(given.number(0).doubleValue()))));
    }

    private static Builtin binary(String name, BinaryOperator<Number> operator) {
        return Builtin.of(name, NUMBER, NUMBER)
                .gives(NUMBER, given -> Numbers.finite(operator.apply(given.number(0), given.number(1))));
    }

    private static Builtin exact(String name, DoubleBinaryOperator real, BinaryOperator<BigInteger> whole) {
        return binary(name, (a, b) -> Numbers.combine(a, b, real, whole));
    }

    private static Builtin bitwise(String name, BinaryOperator<BigInteger> operator) {
        return binary(name, (a, b) -> Numbers.of(operator.apply(Numbers.whole(a), Numbers.whole(b))));
    }

    private static Builtin comparison(String name, DoublePredicate test) {
        return Builtin.of(name, NUMBER, NUMBER)
                .gives(BOOLEAN, given -> test.test(Numbers.difference(given.number(0), given.number(1))));
    }

    private static Number abs(Number number) {
        return number.doubleValue() < 0 ? Numbers.subtract(0.0, number) : Numbers.finite(number);
    }

    private static Number divide(Number a, Number b) {
        boolean evenly = a instanceof BigInteger large
                && Numbers.isWhole(b)
                && b.doubleValue() != 0
                && floorMod(large, Numbers.whole(b)).signum() == 0;
        return evenly
                ? Numbers.of(Numbers.whole(a).divide(Numbers.whole(b)))
                : Numbers.of(a.doubleValue() / b.doubleValue());
    }

    private static BigInteger floorMod(BigInteger a, BigInteger b) {
        BigInteger rest = a.remainder(b);
        return rest.signum() * b.signum() < 0 ? rest.add(b) : rest;
    }

    private static Number power(Number base, Number exponent) {
        Number rounded = Numbers.of(StrictMath.pow(base.doubleValue(), exponent.doubleValue()));
        // A power that is too large to keep exactly is a Double, so the exponent here is small.
        boolean large = rounded instanceof BigInteger && Numbers.isWhole(base) && Numbers.isWhole(exponent);
        return large ? Numbers.of(Numbers.whole(base).pow(exponent.intValue())) : rounded;
    }

    private static int shift(BigInteger bits) {
        if (bits.signum() < 0 || bits.doubleValue() > Numbers.EXACT_BITS) {
            throw new UndefinedValue("a shift is by 0 to " + Numbers.EXACT_BITS + " bits, not by " + bits);
        }
        return bits.intValue();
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
}
