package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one rank's datatype handles stand for, call by call. */
public final class TypeTable {
    /** A communication with a type that was not committed. */
    public record UncommittedUse(Call call, TypeSignature type) {}

    static final List<String> ARGUMENTS = List.of("type", "sendtype", "recvtype");

    private final Map<Long, TypeSignature> types;
    private final Set<Long> uncommitted = new HashSet<>();
    private final Set<Long> freed = new HashSet<>();
    private final List<TypeSignature> committed = new ArrayList<>();
    private final List<UncommittedUse> uncommittedUses = new ArrayList<>();

    TypeTable(RankLog log) {
        types = new LinkedHashMap<>(log.predefinedTypes());
    }

    void create(Call call) {
        long[] made = call.values("new");
        if (made.length == 0) {
            return;
        }
        List<TypeSignature> old =
                Arrays.stream(call.values("types")).mapToObj(this::get).toList();
        types.put(
                made[0],
                call.has("blocks")
                        ? TypeSignature.struct(old, call.values("blocks"), made[1], call)
                        : TypeSignature.repeating(old.get(0), made[1], call));
        freed.remove(made[0]);
        uncommitted.add(made[0]);
        if (call.routine().name().equals("Type_dup") && !uncommitted.contains(call.value("types"))) {
            commit(made[0]);
        }
    }

    void commit(long handle) {
        if (uncommitted.remove(handle)) {
            committed.add(get(handle));
        }
    }

    void free(long handle) {
        types.remove(handle);
        uncommitted.remove(handle);
        freed.add(handle);
    }

    /** The type that a call communicates with. */
    TypeSignature use(Call call, String argument) {
        long handle = call.value(argument);
        if (uncommitted.contains(handle)) {
            uncommittedUses.add(new UncommittedUse(call, get(handle)));
        }
        return get(handle);
    }

    private TypeSignature get(long handle) {
        return types.getOrDefault(handle, TypeSignature.UNKNOWN);
    }

    /** Whether the call names a type that has been freed. */
    public boolean isFreedIn(Call call) {
        return ARGUMENTS.stream().map(call::value).anyMatch(freed::contains);
    }

    List<TypeSignature> committed() {
        return committed;
    }

    public List<UncommittedUse> uncommittedUses() {
        return uncommittedUses;
    }

    /** The calls that made the types which are still there. */
    public List<Call> unfreed() {
        List<Call> calls = new ArrayList<>();
        for (TypeSignature type : types.values()) {
            if (type.madeBy() != null) {
                calls.add(type.madeBy());
            }
        }
        return calls;
    }
}
