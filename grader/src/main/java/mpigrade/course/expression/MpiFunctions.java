package mpigrade.course.expression;

import static mpigrade.course.expression.Facts.COLLECTIVE;
import static mpigrade.course.expression.Facts.COMMUNICATOR;
import static mpigrade.course.expression.Facts.MESSAGE;
import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.NUMBER;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.listOf;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Communicator;
import mpigrade.model.run.Activity.Message;

/** Functions of grids and of what a program did. */
final class MpiFunctions {
    static final List<Builtin> ALL = List.of(
            Builtin.of("dimsCreate", NUMBER, NUMBER)
                    .gives(NUMBERS, given -> Values.numbers(MpiArithmetic.dimsCreate(given.small(0), given.small(1)))),
            Builtin.of("cartCoords", NUMBERS, NUMBER)
                    .gives(
                            NUMBERS,
                            given -> Values.numbers(MpiArithmetic.cartCoords(given.integers(0), given.small(1)))),
            Builtin.of("cartRank", NUMBERS, NUMBERS)
                    .givesNumber(given -> MpiArithmetic.cartRank(given.integers(0), given.integers(1))),
            Builtin.of("cartLine", NUMBERS, NUMBER, NUMBER)
                    .gives(
                            NUMBERS,
                            given -> Values.numbers(
                                    MpiArithmetic.cartLine(given.integers(0), given.small(1), given.small(2)))),
            Builtin.of("cartShift", NUMBERS, listOf(BOOLEAN), NUMBER, NUMBER, NUMBER)
                    .givesNumber(given -> MpiArithmetic.cartShift(
                            given.integers(0),
                            given.list(1, Boolean.class),
                            given.small(2),
                            given.small(3),
                            given.small(4))),
            Builtin.of("madeFrom", COMMUNICATOR, COMMUNICATOR)
                    .gives(BOOLEAN, given -> madeFrom((Communicator) given.get(0), (Communicator) given.get(1))),
            ofTraffic("goesAround", Traffic::goesAround),
            ofTraffic("pools", Traffic::pools));

    private MpiFunctions() {}

    private static Builtin ofTraffic(String name, Predicate<Traffic> test) {
        return Builtin.of(name, NUMBERS, listOf(MESSAGE), listOf(COLLECTIVE))
                .gives(
                        BOOLEAN,
                        given -> test.test(new Traffic(
                                given.integers(0), given.list(1, Message.class), given.list(2, Collective.class))));
    }

    private static boolean madeFrom(Communicator comm, Communicator ancestor) {
        return Stream.iterate(comm, Objects::nonNull, Communicator::parent)
                .anyMatch(step -> step.id() == ancestor.id());
    }
}
