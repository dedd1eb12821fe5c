package mpigrade.model.contents;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What has been made of a sample so far. Each decoder adds the pieces that it understands. */
final class Reading {
    private static final int LONGEST_TEXT = 200;
    private static final int DEEPEST = 40;
    private static final int MOST_WORK = 50_000;

    /** Trying every other way is slow and seldom needed, so it is put off. */
    private record Piece(List<Number> likeliest, List<Number> symbols, Supplier<List<List<Number>>> otherWays) {}

    private final List<Number> numbers = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private final BitSet encodedBytes = new BitSet();
    private final StringBuilder shown = new StringBuilder();
    private @Nullable Map<Float, Integer> possibleNumbers;
    private int depth;
    private int work;

    /** Reads a piece inside another, within bounds: a pickle can hold itself, or name one large piece many times. */
    void nested(int size, Runnable reader) {
        work += 1 + size;
        if (depth < DEEPEST && !isFull()) {
            depth++;
            reader.run();
            depth--;
        }
    }

    boolean isFull() {
        return work > MOST_WORK;
    }

    /** Numbers that can be read in one way only. */
    void add(List<Number> values) {
        add(values, values, List::of);
    }

    /** One piece of the data: the numbers that it most likely holds, and those under each other way to read it. */
    void add(List<Number> likeliest, List<Number> symbols, Supplier<List<List<Number>>> otherWays) {
        likeliest.stream().filter(Reading::isFinite).forEach(numbers::add);
        pieces.add(new Piece(likeliest, symbols, otherWays));
    }

    private static boolean isFinite(Number number) {
        return Double.isFinite(number.doubleValue());
    }

    private static Map<Float, Integer> counts(List<Number> numbers) {
        Map<Float, Integer> counts = new HashMap<>();
        // Adding zero turns -0.0 into 0.0.
        numbers.forEach(number -> counts.merge(number.floatValue() + 0f, 1, Integer::sum));
        return counts;
    }

    void addEncoded(byte[] bytes) {
        for (byte each : bytes) {
            encodedBytes.set(Byte.toUnsignedInt(each));
        }
    }

    void show(String text) {
        if (shown.length() < LONGEST_TEXT) {
            shown.append(text);
        }
    }

    void showAll(List<Number> values) {
        for (int i = 0; i < values.size() && shown.length() < LONGEST_TEXT; i++) {
            show((i == 0 ? "" : ", ") + values.get(i));
        }
    }

    List<Number> numbers() {
        return numbers;
    }

    List<Number> symbols() {
        return pieces.stream()
                .flatMap(piece -> piece.symbols.stream())
                .filter(Reading::isFinite)
                .toList();
    }

    Map<Float, Integer> possibleNumbers() {
        if (possibleNumbers == null) {
            Map<Float, Integer> all = new HashMap<>();
            for (Piece piece : pieces) {
                Map<Float, Integer> most = counts(piece.likeliest);
                for (List<Number> way : piece.otherWays.get()) {
                    counts(way).forEach((number, count) -> most.merge(number, count, Math::max));
                }
                most.forEach((number, count) -> all.merge(number, count, Integer::sum));
            }
            possibleNumbers = all;
        }
        return possibleNumbers;
    }

    int encodedVariety() {
        return encodedBytes.cardinality();
    }

    String shown() {
        return shown.toString();
    }
}
