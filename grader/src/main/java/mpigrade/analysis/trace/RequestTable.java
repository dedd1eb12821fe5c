package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one rank's request handles stand for, call by call. */
public final class RequestTable {
    /** {@code operation} is null where nothing is waited for: MPI_PROC_NULL, or a communicator that is left out. */
    private record Active(Call call, @Nullable Operation operation) {}

    /** An operation whose send buffer held something else when {@code noticedIn} began. */
    public record Change(Operation operation, Call noticedIn) {}

    /** {@code poster} posts the request's operation anew for each call that starts it. */
    private record Persistent(Call maker, Function<Call, @Nullable Operation> poster) {}

    private final RankLog log;
    private final Map<Long, Active> active = new LinkedHashMap<>();
    private final Map<Long, Persistent> persistent = new LinkedHashMap<>();
    private final Backlog<Change> changes = new Backlog<>();
    private final List<Transfer> freedReceives = new ArrayList<>();
    private boolean cancelUnanswered;
    private boolean unknownAwaited;

    RequestTable(RankLog log) {
        this.log = log;
    }

    void begin(Call call, @Nullable Operation operation) {
        if (call.has("request")) {
            persistent.remove(call.value("request"));
            active.put(call.value("request"), new Active(call, operation));
        }
    }

    void prepare(Call call, Function<Call, @Nullable Operation> poster) {
        if (call.has("request")) {
            persistent.put(call.value("request"), new Persistent(call, poster));
        }
    }

    void start(Call call) {
        for (long handle : call.values("requests")) {
            Persistent request = persistent.get(handle);
            if (request != null) {
                Operation operation = request.poster().apply(call);
                if (operation instanceof Transfer transfer) {
                    transfer.describeBy(request.maker());
                }
                active.put(handle, new Active(call, operation));
            }
        }
    }

    void cancel(Call call) {
        if (operation(call.value("requests")) instanceof Transfer transfer) {
            transfer.cancel();
        }
    }

    void free(Call call) {
        long handle = call.value("requests");
        if (operation(handle) instanceof Transfer transfer) {
            transfer.free();
            cancelUnanswered |= transfer.isCancelling();
            if (!transfer.sends() && !transfer.isCancelling()) {
                freedReceives.add(transfer);
            }
        }
        active.remove(handle);
        persistent.remove(handle);
    }

    /** What a call of the wait or test family waits for. */
    Wait await(Call call) {
        long[] handles = call.values("requests");
        boolean any = call.routine().takes("indices");
        List<Operation> all = new ArrayList<>();
        boolean foreign = false;
        for (long handle : handles) {
            Operation operation = operation(handle);
            if (operation != null) {
                all.add(operation);
            } else {
                boolean idle = log.is(handle, "MPI_REQUEST_NULL")
                        || (persistent.containsKey(handle) && !active.containsKey(handle));
                foreign |= !idle;
                unknownAwaited |= !idle && !active.containsKey(handle);
            }
        }
        List<Operation> needs = call.returned() ? complete(call, handles, any) : any ? List.of() : all;
        return new Wait(call, needs, any && !foreign ? all : List.of());
    }

    private List<Operation> complete(Call call, long[] handles, boolean any) {
        long[] indices = call.values("indices");
        int[] done = new int[any ? indices.length : handles.length];
        Arrays.setAll(done, i -> any ? (int) indices[i] : i);
        long[] statuses = call.values("status");
        List<Operation> completed = new ArrayList<>();
        for (int i = 0; i < done.length && done[i] >= 0; i++) {
            Operation operation = operation(handles[done[i]]);
            active.remove(handles[done[i]]);
            if (operation instanceof Transfer transfer) {
                transfer.complete(statuses, 3 * i);
                transfer.endIn(call);
            }
            if (operation != null && handles[done[i]] == call.value("changed")) {
                changes.add(new Change(operation, call));
            }
            if (operation != null) {
                completed.add(operation);
            }
        }
        return completed;
    }

    private @Nullable Operation operation(long handle) {
        Active request = active.get(handle);
        return request == null ? null : request.operation();
    }

    /** A request was freed while being cancelled, so nobody knows whether its message went through. */
    boolean hasUnansweredCancel() {
        return cancelUnanswered;
    }

    /** It waited for a request from a call that the probe does not watch. */
    boolean hasAwaitedUnknown() {
        return unknownAwaited;
    }

    public List<Change> changes() {
        return changes.part();
    }

    Backlog<Change> backlogOfChanges() {
        return changes;
    }

    /** The receives whose requests were freed before they had been completed. */
    public List<Transfer> freedReceives() {
        return freedReceives;
    }

    /** The calls that made the persistent requests which are still there. */
    public List<Call> unfreed() {
        return persistent.values().stream().map(Persistent::maker).toList();
    }

    /** The calls that began the requests which are still open. */
    public List<Call> open() {
        return active.values().stream().map(Active::call).toList();
    }
}
