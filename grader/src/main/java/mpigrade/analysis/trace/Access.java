package mpigrade.analysis.trace;

import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A read or a write of a file or of another rank's window.
 *
 * @param target the world rank whose window it is; -1 for a file
 */
public record Access(Call call, int target, TypedData data) {
    static boolean isOne(Call call) {
        Routine routine = call.routine();
        return routine.kind() == Routine.Kind.ACCESS
                ? call.value("peer") != Call.PROC_NULL
                : routine.name().startsWith("File_") && routine.takes("count");
    }

    static Access of(Call call, Comm.@Nullable View view, TypeSignature type) {
        long peer = call.has("peer") ? call.value("peer") : -1;
        int target = view != null && peer >= 0 && peer < view.peers().size()
                ? view.peers().get((int) peer)
                : -1;
        return new Access(call, target, new TypedData(type, call.has("count") ? call.value("count") : 1));
    }

    /** "read" or "write" for a file; "put", "get" or "accumulate" for a window. */
    public String kind() {
        String name = call.routine().name().toLowerCase(Locale.ROOT);
        return Stream.of("read", "write", "accumulate", "put", "get")
                .filter(name::contains)
                .findFirst()
                .orElse("accumulate");
    }
}
