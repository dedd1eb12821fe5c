package mpigrade.course;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import org.jspecify.annotations.Nullable;

/** Reads how an output is compared, and refuses the keys that would have no effect. */
final class MatchingReader {
    static final List<String> KEYS = List.of(
            "compare", "only", "ignore", "byteOrder", "headerBytes", "order", "within", "relative", "mayDiffer");

    private MatchingReader() {}

    static Matching read(Node node, Encoding usual) {
        Encoding encoding = node.find("compare")
                .map(choice -> choice.choice("comparison", List.of(Encoding.values()), Encoding::id))
                .orElse(usual);
        boolean anyOrder = isSecond(node, "order", "same", "any");
        String kind = "compare: " + encoding.id();
        refuse(node, !encoding.isText(), kind, "only", "ignore");
        refuse(node, !encoding.isBinary(), kind, "byteOrder", "headerBytes");
        refuse(node, encoding == Encoding.EXACT || encoding == Encoding.BYTES, kind, "within", "relative");
        refuse(node, encoding == Encoding.PICTURE, kind, "order", "relative");
        refuse(node, anyOrder, "order: any", "mayDiffer");
        double mayDiffer = Objects.requireNonNullElse(distance(node, "mayDiffer"), 0.0);
        if (mayDiffer >= 1) {
            throw node.get("mayDiffer").error("This is a share, below 1. Write 0.005 for one in 200.");
        }
        return new Matching(
                encoding,
                node.find("only").map(ExerciseFile::pattern).orElse(null),
                node.find("ignore").map(ExerciseFile::pattern).orElse(null),
                isSecond(node, "byteOrder", "little", "big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN,
                node.find("headerBytes").map(bytes -> bytes.count(1 << 20)).orElse(0),
                anyOrder,
                distance(node, "within"),
                distance(node, "relative"),
                mayDiffer);
    }

    static void refuse(Node node, boolean when, String cause, String... keys) {
        for (String key : keys) {
            if (when && node.find(key).isPresent()) {
                throw node.get(key).error("'" + key + "' cannot be used with '" + cause + "'. Remove one of them.");
            }
        }
    }

    private static boolean isSecond(Node node, String key, String usual, String second) {
        return node.find(key)
                .map(value -> value.choice(key, List.of(usual, second), name -> name))
                .orElse(usual)
                .equals(second);
    }

    private static @Nullable Double distance(Node owner, String key) {
        return owner.find(key)
                .map(node -> node.number() == 0 ? 0 : node.positiveNumber())
                .orElse(null);
    }
}
