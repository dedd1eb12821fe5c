package mpigrade.course.expression;

import static mpigrade.course.expression.Facts.COLLECTIVE;
import static mpigrade.course.expression.Facts.MESSAGE;
import static mpigrade.course.expression.Facts.PAYLOAD;
import static mpigrade.course.expression.ValueType.BOOLEAN;
import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.TEXT;
import static mpigrade.course.expression.ValueType.listOf;

import java.util.function.Function;
import mpigrade.model.contents.Contents;
import mpigrade.model.contents.ValueEstimate;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Message;
import mpigrade.model.run.Activity.Payload;
import mpigrade.model.run.CollectiveData.Part;

/** The properties that tell what messages and collectives carried. */
final class ContentFacts {
    private static final ValueType PART = ValueType.named("part");

    private ContentFacts() {}

    static void define() {
        ofContents(
                "numbers",
                NUMBERS,
                contents -> contents.numbers().stream().map(ContentFacts::value).toList());
        ofContents(
                "symbols",
                NUMBERS,
                contents -> contents.symbols().stream().map(ContentFacts::value).toList());
        ofContents("text", TEXT, Contents::summary);
        ofContents("hex", TEXT, Contents::hex);
        ofContents("sampled", BOOLEAN, Contents::isRecorded);
        ofContents("whole", BOOLEAN, Contents::isWhole);
        ofContents("encoded", BOOLEAN, Contents::isEncoded);
        Facts.number(PAYLOAD, "estimatedValues", Payload.class, ContentFacts::estimatedValues);

        Facts.number(MESSAGE, "sentAt", Message.class, Message::sentAt);
        Facts.number(MESSAGE, "receivedAt", Message.class, Message::receivedAt);

        Facts.number(PART, "from", Part.class, Part::from);
        PART.define("to", NUMBERS, Part.class, part -> Values.numbers(part.to()));
        PART.define("sent", PAYLOAD, Part.class, Part::sent);
        COLLECTIVE.define(
                "parts",
                listOf(PART),
                Collective.class,
                collective -> collective.data().parts());
        COLLECTIVE.define(
                "operator",
                TEXT,
                Collective.class,
                collective -> collective.data().operator());
    }

    private static void ofContents(String property, ValueType type, Function<Contents, Object> getter) {
        PAYLOAD.define(property, type, Payload.class, payload -> getter.apply(payload.contents()));
    }

    /** Values of one byte each may be anything, such as a pickle or the bytes of floats. */
    private static long estimatedValues(Payload payload) {
        long inOneItem = payload.type().elements().values().stream()
                .mapToLong(Long::longValue)
                .sum();
        long bytes = payload.count() * payload.type().bytes();
        return payload.type().bytes() > inOneItem
                ? payload.count() * inOneItem
                : ValueEstimate.of(payload.contents(), bytes);
    }

    /** A 32-bit 0.1 is the 0.1 that an author writes, and not 0.10000000149. */
    private static Object value(Number number) {
        return Numbers.parse(number.toString());
    }
}
