package mpigrade.course.expression;

import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.NUMBER;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.TEXT;
import static mpigrade.course.expression.ValueType.listOf;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import mpigrade.model.contents.Contents;
import mpigrade.model.run.Activity;
import mpigrade.model.run.Activity.Call;
import mpigrade.model.run.Activity.Cartesian;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Communicator;
import mpigrade.model.run.Activity.Datatype;
import mpigrade.model.run.Activity.Message;
import mpigrade.model.run.Activity.Payload;
import mpigrade.model.run.Activity.Transfer;

/** What expressions see of a run's MPI calls. Nothing is ever absent, so that no test needs a guard. */
public final class Facts {
    static final ValueType COMMUNICATOR = ValueType.named("communicator");
    static final ValueType DATATYPE = ValueType.named("datatype");
    static final ValueType PAYLOAD = ValueType.named("payload");
    static final ValueType MESSAGE = ValueType.named("message");
    static final ValueType COLLECTIVE = ValueType.named("collective");
    static final ValueType TRANSFER = ValueType.named("transfer");
    static final ValueType CALL = ValueType.named("call");

    private static final Cartesian NO_TOPOLOGY = new Cartesian(List.of(), List.of(), false);
    private static final Set<String> DUPLICATORS =
            Set.of("Comm_dup", "Comm_idup", "Comm_dup_with_info", "Comm_idup_with_info");

    static {
        COMMUNICATOR.define("madeBy", ValueType.textFrom(Vocabulary.MAKERS), Communicator.class, Communicator::madeBy);
        COMMUNICATOR.define("members", NUMBERS, Communicator.class, comm -> Values.numbers(comm.members()));
        COMMUNICATOR.define("original", COMMUNICATOR, Communicator.class, Facts::original);
        COMMUNICATOR.define(
                "dims",
                NUMBERS,
                Communicator.class,
                comm -> Values.numbers(cart(comm).dims()));
        COMMUNICATOR.define(
                "periods",
                listOf(BOOLEAN),
                Communicator.class,
                comm -> cart(comm).periods());
        COMMUNICATOR.define(
                "reorder", BOOLEAN, Communicator.class, comm -> cart(comm).reorder());
        number(COMMUNICATOR, "size", Communicator.class, comm -> comm.members().size());

        DATATYPE.define("kind", ValueType.textFrom(Vocabulary.TYPE_KINDS), Datatype.class, Datatype::kind);
        DATATYPE.define("name", TEXT, Datatype.class, Datatype::name);
        PAYLOAD.define("type", DATATYPE, Payload.class, Payload::type);
        PAYLOAD.define(
                "description",
                TEXT,
                Payload.class,
                data -> data.count() + " x " + data.type().name());
        number(PAYLOAD, "count", Payload.class, Payload::count);
        amount("bytes", Datatype::bytes);
        amount(
                "values",
                type -> type.elements().values().stream()
                        .mapToLong(Long::longValue)
                        .sum());
        elements("ints", "int");
        elements("floats", "float");
        elements("doubles", "double");
        elements("longDoubles", "long_double");
        elements("chars", "char");
        elements("bools", "bool");
        elements("rawBytes", "byte");

        number(MESSAGE, "from", Message.class, Message::from);
        number(MESSAGE, "to", Message.class, Message::to);
        number(MESSAGE, "tag", Message.class, Message::tag);
        MESSAGE.define("byStudent", BOOLEAN, Message.class, Message::byStudent);
        MESSAGE.define("comm", COMMUNICATOR, Message.class, Message::comm);
        MESSAGE.define("sent", PAYLOAD, Message.class, Message::sent);
        MESSAGE.define("received", PAYLOAD, Message.class, Message::received);

        COLLECTIVE.define("name", ValueType.textFrom(Vocabulary.COLLECTIVES), Collective.class, Collective::name);
        COLLECTIVE.define("comm", COMMUNICATOR, Collective.class, Collective::comm);
        COLLECTIVE.define("carriesData", BOOLEAN, Collective.class, Collective::carriesData);
        COLLECTIVE.define("betweenNeighbours", BOOLEAN, Collective.class, Traffic::isBetweenNeighbours);
        COLLECTIVE.define("sent", PAYLOAD, Collective.class, Facts::payload);
        number(COLLECTIVE, "root", Collective.class, collective -> Objects.requireNonNullElse(collective.root(), -1));

        COLLECTIVE.define("byStudent", BOOLEAN, Collective.class, Collective::byStudent);
        number(COLLECTIVE, "mostSent", Collective.class, Collective::mostSent);
        number(COLLECTIVE, "mostReceived", Collective.class, Collective::mostReceived);

        TRANSFER.define("name", ValueType.textFrom(Vocabulary.TRANSFERS), Transfer.class, Transfer::name);
        TRANSFER.define("kind", ValueType.textFrom(Vocabulary.TRANSFER_KINDS), Transfer.class, Transfer::kind);
        TRANSFER.define("data", PAYLOAD, Transfer.class, Transfer::data);
        TRANSFER.define("byStudent", BOOLEAN, Transfer.class, Transfer::byStudent);
        number(TRANSFER, "rank", Transfer.class, Transfer::rank);
        number(TRANSFER, "target", Transfer.class, Transfer::target);

        CALL.define("byStudent", BOOLEAN, Call.class, Call::byStudent);
        CALL.define("name", ValueType.textFrom(Vocabulary.CALLS), Call.class, Call::name);
        CALL.define("ranks", NUMBERS, Call.class, call -> Values.numbers(call.ranks()));
        ContentFacts.define();
    }

    private Facts() {}

    public static Declarations declare(Declarations names) {
        return names.with("communicators", listOf(COMMUNICATOR), Origin.CALLS)
                .with("messages", listOf(MESSAGE), Origin.CALLS)
                .with("collectives", listOf(COLLECTIVE), Origin.CALLS)
                .with("transfers", listOf(TRANSFER), Origin.CALLS)
                .with("types", listOf(DATATYPE), Origin.CALLS)
                .with("calls", listOf(CALL), Origin.CALLS);
    }

    public static Map<String, Object> of(Activity activity) {
        return Map.of(
                "communicators",
                activity.communicators(),
                "messages",
                activity.messages(),
                "collectives",
                activity.collectives(),
                "types",
                activity.types(),
                "transfers",
                activity.transfers(),
                "calls",
                activity.calls());
    }

    static <T> void number(ValueType type, String property, Class<T> owner, ToLongFunction<T> getter) {
        type.define(property, NUMBER, owner, value -> (double) getter.applyAsLong(value));
    }

    /** A datatype has the amount in one item, and a payload that in all its items. */
    private static void amount(String property, ToLongFunction<Datatype> inOneItem) {
        number(DATATYPE, property, Datatype.class, inOneItem);
        number(PAYLOAD, property, Payload.class, data -> data.count() * inOneItem.applyAsLong(data.type()));
    }

    private static void elements(String property, String element) {
        amount(property, type -> type.elements().getOrDefault(element, 0L));
    }

    private static Cartesian cart(Communicator comm) {
        return Objects.requireNonNullElse(comm.cart(), NO_TOPOLOGY);
    }

    private static Communicator original(Communicator comm) {
        Communicator original = comm;
        while (original.parent() != null && DUPLICATORS.contains(original.madeBy())) {
            original = original.parent();
        }
        return original;
    }

    private static Payload payload(Collective collective) {
        return new Payload(
                collective.type(),
                collective.bytes() / Math.max(1, collective.type().bytes()),
                collective.data().parts().stream()
                        .map(part -> part.sent().contents())
                        .findFirst()
                        .orElse(Contents.EMPTY));
    }
}
