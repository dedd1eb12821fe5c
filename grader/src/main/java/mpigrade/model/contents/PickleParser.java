package mpigrade.model.contents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import mpigrade.model.contents.PickledObject.Name;
import org.apache.commons.lang3.ArrayUtils;

/**
 * Parses a pickle of protocol 2 to 5 into inert data: where Python would call something, only the name is kept. Unlike
 * an unpickling library, it reads a pickle that is cut short, and allocates nothing on the word of a length in it.
 * The opcodes are described in Python's pickletools module.
 */
final class PickleParser {
    private final ByteBuffer input;
    private final List<Object> stack = new ArrayList<>();
    private final Deque<Integer> marks = new ArrayDeque<>();
    private final Map<Integer, Object> memo = new HashMap<>();

    private PickleParser(byte[] bytes) {
        input = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** A Number, Boolean, String, byte[], Name or PickledObject; empty if the bytes are no pickle. */
    static Optional<Object> parse(byte[] bytes) {
        if (bytes.length < 4 || bytes[0] != (byte) 0x80 || bytes[1] < 2 || bytes[1] > 5) {
            return Optional.empty();
        }
        PickleParser parser = new PickleParser(bytes);
        try {
            for (int opcode = parser.nextByte(); opcode != '.'; opcode = parser.nextByte()) {
                parser.apply(opcode);
            }
            return Optional.of(parser.pop());
        } catch (BufferUnderflowException cutShort) {
            return Optional.<Object>of(new PickledObject("tuple", parser.stack)).filter(all -> !parser.stack.isEmpty());
        } catch (IllegalArgumentException | IndexOutOfBoundsException | NoSuchElementException malformed) {
            return Optional.empty();
        }
    }

    private void apply(int opcode) {
        switch (opcode) {
            case 0x80 -> nextByte(); // PROTO
            case 0x95 -> input.getLong(); // FRAME
            case 0x98 -> {} // READONLY_BUFFER
            case '(' -> marks.push(stack.size());
            case '0' -> pop();
            case '1' -> popToMark();
            case 0x94 -> memo.put(memo.size(), top()); // MEMOIZE
            case 'q' -> memo.put(nextByte(), top());
            case 'r' -> memo.put(input.getInt(), top());
            case 'a', 'b' -> addToTop(pop(1)); // APPEND, BUILD
            case 's' -> addToTop(pop(2)); // SETITEM
            case 'e', 'u', 0x90 -> addToTop(popToMark()); // APPENDS, SETITEMS, ADDITEMS
            default -> stack.add(value(opcode));
        }
    }

    private Object value(int opcode) {
        return switch (opcode) {
            case 'N' -> new Name("None");
            case 0x88, 0x89 -> opcode == 0x88; // NEWTRUE, NEWFALSE
            case 'K' -> (long) nextByte();
            case 'M' -> (long) input.getChar();
            case 'J' -> (long) input.getInt();
            case 0x8a -> integer(take(nextByte())); // LONG1
            case 0x8b -> integer(take(input.getInt())); // LONG4
            case 'G' -> Double.longBitsToDouble(Long.reverseBytes(input.getLong()));
            case 0x8c -> new String(take(nextByte()), UTF_8); // SHORT_BINUNICODE
            case 'X' -> new String(take(input.getInt()), UTF_8);
            case 'C' -> take(nextByte());
            case 'B' -> take(input.getInt());
            case 0x8e, 0x96 -> take(input.getLong()); // BINBYTES8, BYTEARRAY8
            case ']' -> new PickledObject("list", List.of());
            case '}' -> new PickledObject("dict", List.of());
            case 0x8f -> new PickledObject("set", List.of());
            case 0x91 -> new PickledObject("set", popToMark()); // FROZENSET
            case ')' -> new PickledObject("tuple", List.of());
            case 't' -> new PickledObject("tuple", popToMark());
            case 0x85, 0x86, 0x87 -> new PickledObject("tuple", pop(opcode - 0x84)); // TUPLE1 to TUPLE3
            case 'h' -> remembered(nextByte());
            case 'j' -> remembered(input.getInt());
            case 'c' -> name(List.of(line(), line())); // GLOBAL
            case 0x93 -> name(pop(2)); // STACK_GLOBAL
            case 'R', 0x81 -> call(pop(2)); // REDUCE, NEWOBJ
            case 0x92 -> call(pop(3)); // NEWOBJ_EX
            default -> throw new IllegalArgumentException("opcode " + opcode);
        };
    }

    private static Name name(List<Object> moduleAndName) {
        return new Name(moduleAndName.get(1) instanceof String name ? name : "object");
    }

    private static PickledObject call(List<Object> parts) {
        PickledObject made = new PickledObject(parts.get(0) instanceof Name name ? name.text() : "object", List.of());
        for (Object arguments : parts.subList(1, parts.size())) {
            made.items.addAll(container(arguments).items);
        }
        return made;
    }

    private static Number integer(byte[] lowestFirst) {
        ArrayUtils.reverse(lowestFirst);
        BigInteger value = lowestFirst.length == 0 ? BigInteger.ZERO : new BigInteger(lowestFirst);
        return value.bitLength() < Long.SIZE ? (Number) value.longValue() : (Number) value.doubleValue();
    }

    private int nextByte() {
        return Byte.toUnsignedInt(input.get());
    }

    /** As many of them as there are. */
    private byte[] take(long length) {
        byte[] bytes = new byte[(int) Math.max(0, Math.min(length, input.remaining()))];
        input.get(bytes);
        return bytes;
    }

    private String line() {
        StringBuilder line = new StringBuilder();
        for (int c = nextByte(); c != '\n'; c = nextByte()) {
            line.append((char) c);
        }
        return line.toString();
    }

    private Object remembered(int index) {
        return Optional.ofNullable(memo.get(index)).orElseThrow();
    }

    private Object top() {
        return stack.get(stack.size() - 1);
    }

    private Object pop() {
        return pop(1).get(0);
    }

    private List<Object> pop(int count) {
        List<Object> last = stack.subList(stack.size() - count, stack.size());
        List<Object> popped = List.copyOf(last);
        last.clear();
        return popped;
    }

    private List<Object> popToMark() {
        return pop(stack.size() - marks.pop());
    }

    private void addToTop(List<Object> items) {
        container(top()).items.addAll(items);
    }

    private static PickledObject container(Object value) {
        if (value instanceof PickledObject container) {
            return container;
        }
        throw new IllegalArgumentException("not a container");
    }
}
