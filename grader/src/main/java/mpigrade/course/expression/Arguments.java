package mpigrade.course.expression;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** What a built-in function was given. The types were checked at loading, so the casts hold. */
record Arguments(List<Object> values, Scope scope) {
    /** The most items or steps that a function makes up from a number, which a student may have printed. */
    static final int LARGEST = 1_000_000;

    Object get(int position) {
        return values.get(position);
    }

    Number number(int position) {
        return (Number) get(position);
    }

    /** A rank, an index or a count. */
    int small(int position) {
        return small(get(position));
    }

    private static int small(Object value) {
        BigInteger whole = Numbers.whole((Number) value);
        if (Math.abs(whole.doubleValue()) > LARGEST) {
            throw new UndefinedValue(whole + " is beyond " + LARGEST + ", the limit for a count or an index");
        }
        return whole.intValue();
    }

    String text(int position) {
        return (String) get(position);
    }

    @SuppressWarnings("unchecked")
    List<Object> list(int position) {
        return (List<Object>) get(position);
    }

    <T> List<T> list(int position, Class<T> itemClass) {
        return list(position).stream().map(itemClass::cast).toList();
    }

    List<Integer> integers(int position) {
        return list(position).stream().map(Arguments::small).toList();
    }

    @SuppressWarnings("unchecked")
    Function<Object, Object> function(int position) {
        return (Function<Object, Object>) get(position);
    }

    boolean test(int position, Object item) {
        return (Boolean) function(position).apply(item);
    }
}
