package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import mpigrade.analysis.source.ElementType;
import mpigrade.analysis.source.ElementType.Family;

/** The bytes that memory is filled with (see facts.h), and the numbers that they are read as. */
enum Filler {
    /** In memory that the program has not set. */
    UNSET(0xFEFEFEFEFEFEFEFEL),
    /** In a buffer whose message is not yet due. */
    PENDING(0xF5F5F5F5F5F5F5F5L);

    private static final Pattern LARGE_NUMBER = Pattern.compile(
            "-?(?<![\\w.])(?:\\d{8,400}+(?:\\.\\d*+)?+(?![\\w])|\\d{1,9}+(?:\\.\\d*+)?+[eE]\\+?\\d{2,3}+)");
    private static final int MOST_NUMBERS = 1000;

    /** How far a sum may have moved from the filler that it began with, and how many such sums may have been added up. */
    private static final int SMALL_AMOUNT = 100_000;

    private static final int MOST_TERMS = 32;

    private final long bits;

    Filler(long bits) {
        this.bits = bits;
    }

    /** The numbers of eight digits or more, since each filler is read as one. */
    static List<String> largeNumbers(String output) {
        return LARGE_NUMBER
                .matcher(output)
                .results()
                .limit(MOST_NUMBERS)
                .map(match -> match.group())
                .toList();
    }

    private double as(ElementType type) {
        if (!type.isNumber() || (type.bytes() != 4 && type.bytes() != 8)) {
            return Double.NaN;
        }
        return valueOf(bits, type);
    }

    /** The first value in eight bytes of memory. */
    static double valueOf(long bytes, ElementType type) {
        if (type.family() == Family.REAL) {
            return type.bytes() == 4 ? Float.intBitsToFloat((int) bytes) : Double.longBitsToDouble(bytes);
        }
        return type.bytes() == 4 ? (double) (int) bytes : (double) bytes;
    }

    /** Whether the number is the filler, to the digits that programs print. */
    boolean is(double number, ElementType type) {
        return Math.abs(number / as(type) - 1) <= (type.family() == Family.REAL ? 1e-5 : 1e-12);
    }

    /** Whether the number is the filler with a small amount added. */
    boolean isNear(double number, ElementType type) {
        return is(number, type) || Math.abs(number - as(type)) <= SMALL_AMOUNT;
    }

    /** Whether a little arithmetic could have made the number from the filler. */
    boolean mayHaveLedTo(double number, ElementType type) {
        double filler = as(type);
        if (type.family() == Family.REAL) {
            return Math.abs(Math.log10(Math.abs(number / filler))) < 3;
        }
        return IntStream.rangeClosed(1, MOST_TERMS)
                .anyMatch(terms -> Math.abs(number - terms * filler) <= SMALL_AMOUNT);
    }

    /** Among many large numbers, such as random ones, a few come near the filler by chance. */
    boolean explainsMost(List<String> numbers, ElementType type) {
        return 2
                        * numbers.stream()
                                .filter(number -> mayHaveLedTo(Double.parseDouble(number), type))
                                .count()
                > numbers.size();
    }
}
