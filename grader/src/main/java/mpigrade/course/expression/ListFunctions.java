package mpigrade.course.expression;

import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.ITEM;
import static mpigrade.course.expression.ValueType.NUMBER;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.RESULT;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Functions of lists, which take the place of loops. */
final class ListFunctions {
    private static final ValueType LIST = ValueType.listOf(ITEM);

    static final List<Builtin> ALL = List.of(
            Builtin.of("[]", LIST, NUMBER).gives(ITEM, given -> at(given.list(0), given.small(1))),
            Builtin.of("+", LIST, LIST).gives(LIST, given -> flatten(given.values())),
            Builtin.of("range", NUMBER).gives(NUMBERS, given -> range(0, given.small(0))),
            Builtin.of("range", NUMBER, NUMBER).gives(NUMBERS, given -> range(given.small(0), given.small(1))),
            Builtin.of("count", LIST).givesNumber(given -> given.list(0).size()),
            testing("count").givesNumber(given -> (double) passing(given).count()),
            testing("filter").gives(LIST, given -> passing(given).toList()),
            testing("any").gives(BOOLEAN, given -> passing(given).findAny().isPresent()),
            testing("all").gives(BOOLEAN, given -> items(given).allMatch(item -> given.test(1, item))),
            Builtin.of("map", LIST)
                    .andFunctionTo(RESULT)
                    .gives(
                            ValueType.listOf(RESULT),
                            given -> items(given).map(given.function(1)).toList()),
            Builtin.of("iterate", ITEM, NUMBER).andFunctionTo(ITEM).gives(ITEM, ListFunctions::iterate),
            Builtin.of("sum", NUMBERS).gives(NUMBER, given -> Numbers.sum(numbers(given))),
            Builtin.of("min", NUMBERS).gives(NUMBER, given -> extreme(numbers(given), Numbers::compare)),
            Builtin.of("max", NUMBERS).gives(NUMBER, given -> extreme(numbers(given), (a, b) -> Numbers.compare(b, a))),
            Builtin.of("sort", NUMBERS)
                    .gives(
                            NUMBERS,
                            given -> numbers(given).stream()
                                    .sorted(Numbers::compare)
                                    .toList()),
            Builtin.of("distinct", LIST)
                    .gives(LIST, given -> items(given).distinct().toList()),
            Builtin.of("flatten", ValueType.listOf(LIST)).gives(LIST, given -> flatten(given.list(0))),
            Builtin.of("contains", LIST, ITEM)
                    .gives(BOOLEAN, given -> given.list(0).contains(given.get(1))),
            Builtin.of("indexOf", LIST, ITEM).givesNumber(given -> given.list(0).indexOf(given.get(1))),
            Builtin.of("slice", LIST, NUMBER, NUMBER)
                    .gives(
                            LIST,
                            given -> items(given)
                                    .limit(Math.max(0, given.small(2)))
                                    .skip(Math.max(0, given.small(1)))
                                    .toList()));

    private ListFunctions() {}

    private static Builtin.Signature testing(String name) {
        return Builtin.of(name, LIST).andFunctionTo(BOOLEAN);
    }

    private static Stream<Object> items(Arguments given) {
        return given.list(0).stream();
    }

    private static Stream<Object> passing(Arguments given) {
        return items(given).filter(item -> given.test(1, item));
    }

    private static List<Number> numbers(Arguments given) {
        return given.list(0, Number.class);
    }

    /** The first in this order. There is none if a printed NaN is among them. */
    static Number extreme(List<Number> numbers, Comparator<Number> order) {
        return Numbers.finite(
                numbers.contains(Double.NaN)
                        ? Double.valueOf(Double.NaN)
                        : numbers.stream()
                                .min(order)
                                .orElseThrow(
                                        () -> new UndefinedValue("an empty list has no smallest or largest item")));
    }

    private static Object at(List<Object> list, int index) {
        if (index < 0 || index >= list.size()) {
            throw new UndefinedValue("a list of " + list.size() + " has no item " + index);
        }
        return list.get(index);
    }

    private static List<Double> range(int from, int to) {
        return IntStream.range(from, to).asDoubleStream().boxed().toList();
    }

    private static List<?> flatten(List<Object> lists) {
        return lists.stream().flatMap(list -> ((List<?>) list).stream()).toList();
    }

    private static Object iterate(Arguments given) {
        Object value = given.get(0);
        for (int steps = given.small(1); steps > 0; steps--) {
            value = given.function(2).apply(value);
        }
        return value;
    }
}
