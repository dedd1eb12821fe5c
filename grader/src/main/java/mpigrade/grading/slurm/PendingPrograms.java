package mpigrade.grading.slurm;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mpigrade.grading.ResultStore;
import mpigrade.grading.Runner;
import mpigrade.grading.Scheduler;
import mpigrade.grading.Task;
import mpigrade.model.result.CaseResult;

/** The programs that have no result yet, the heaviest first. Each is reported once. */
final class PendingPrograms {
    private record Entry(int index, KeyedTask program) {}

    private final Map<String, Entry> byKey = new LinkedHashMap<>();
    private final ResultStore store;
    private final Runner.Listener listener;

    PendingPrograms(List<Task> tasks, ResultStore store, Runner.Listener listener) {
        this.store = store;
        this.listener = listener;
        for (int index : Scheduler.heaviestFirst(tasks)) {
            Task task = tasks.get(index);

            KeyedTask program = new KeyedTask(store.key(task), store.basis(task), task);
            byKey.put(program.key(), new Entry(index, program));
        }
    }

    Set<String> keys() {
        return Set.copyOf(byKey.keySet());
    }

    List<KeyedTask> programs() {
        return byKey.values().stream().map(Entry::program).toList();
    }

    /** Reports what the nodes have stored since the last call. */
    void collect() throws IOException {
        for (String key : store.keys()) {
            Optional<List<CaseResult>> stored = byKey.containsKey(key) ? store.read(key) : Optional.empty();
            if (stored.isPresent()) {
                report(key, stored.get());
            }
        }
    }

    void report(String key, List<CaseResult> results) throws IOException {
        listener.finished(Objects.requireNonNull(byKey.remove(key)).index(), results);
    }
}
