package mpigrade.analysis.trace;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.contents.Contents;
import mpigrade.model.contents.Element;
import mpigrade.model.run.Note;
import org.jspecify.annotations.Nullable;

/** The samples that one rank's probe took of what its calls sent (see samples.c). */
final class SampleTable {
    /** The label of a block that goes wherever its call sends, as in outgoing.h. */
    static final long AS_THE_CALL_SAYS = -1;

    private static final int OPENING_BYTES = 3 * Long.BYTES;

    /**
     * One block of memory that a call sent.
     *
     * @param label otherwise the receiver's rank in the communicator, or the persistent request that was started
     * @param bytes how long the whole block was; -1 if that is not known
     */
    record Sample(long label, long bytes, ByteBuffer kept) {
        Contents readAs(TypeSignature type) {
            byte[] copy = new byte[kept.limit()];
            kept.get(0, copy);
            return new Contents(copy, layout(type), copy.length == bytes);
        }
    }

    private final Map<Long, ByteBuffer> byCall = new HashMap<>();

    SampleTable(List<Note> notes) {
        notes.stream()
                .filter(note -> note.kind() == Note.Kind.SAMPLE)
                .forEach(note -> byCall.put(note.callIndex(), note.data()));
    }

    /** Empty if the call was not sampled. A note that is damaged is read as far as it is sound. */
    List<Sample> of(Call call) {
        ByteBuffer note = byCall.get((long) call.index());
        if (note == null) {
            return List.of();
        }
        List<Sample> samples = new ArrayList<>();
        for (int at = 0; at + OPENING_BYTES <= note.limit(); ) {
            long kept = note.getLong(at + 2 * Long.BYTES);
            if (kept < 0 || kept > note.limit() - at - OPENING_BYTES) {
                break;
            }
            samples.add(new Sample(
                    note.getLong(at), note.getLong(at + Long.BYTES), note.slice(at + OPENING_BYTES, (int) kept)));
            at += OPENING_BYTES + (int) (kept + Long.BYTES - 1) / Long.BYTES * Long.BYTES;
        }
        return samples;
    }

    Contents sentBy(Transfer send) {
        boolean persistent = send.describedBy().index() != send.call().index();
        return sent(send.call(), persistent ? send.describedBy().value("request") : AS_THE_CALL_SAYS, send.data());
    }

    Contents sent(Call call, long label, @Nullable TypedData data) {
        for (Sample sample : of(call)) {
            if (sample.label() == label && data != null) {
                return sample.readAs(data.type());
            }
        }
        return data != null && data.count() == 0 ? Contents.EMPTY : Contents.NOT_RECORDED;
    }

    private static List<Element> layout(TypeSignature type) {
        return type.pattern().stream()
                .map(stretch -> new Element(kind(stretch.family()), (int) stretch.bytes(), stretch.count()))
                .toList();
    }

    private static Element.Kind kind(String family) {
        return switch (family) {
            case "int" -> Element.Kind.SIGNED;
            case "unsigned", "bool" -> Element.Kind.UNSIGNED;
            case "real" -> Element.Kind.REAL;
            case "char" -> Element.Kind.CHARACTER;
            default -> Element.Kind.RAW;
        };
    }
}
