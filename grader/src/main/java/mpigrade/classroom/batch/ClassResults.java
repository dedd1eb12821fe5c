package mpigrade.classroom.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import mpigrade.grading.ResultStore;
import mpigrade.grading.Runner;
import mpigrade.grading.Task;
import mpigrade.grading.Work;
import mpigrade.model.result.CaseResult;
import mpigrade.util.Progress;

/** A class's results: those that are stored, and the rest run and stored as they finish. Identical programs run once. */
final class ClassResults {
    private final ResultStore store;
    private final IdentityHashMap<Work.Item, String> keys = new IdentityHashMap<>();
    private final Map<String, List<CaseResult>> byKey = new ConcurrentHashMap<>();
    private final Map<String, Task> pending = new LinkedHashMap<>();

    /** {@code chosen} are the hand-ins that may be run; {@code force} forgets what is stored for them. */
    ClassResults(List<Work> works, Predicate<Work> chosen, boolean force, ResultStore store) throws IOException {
        this.store = store;
        for (Work work : works) {
            for (Work.Item item : work.programs()) {
                Task task = Objects.requireNonNull(item.task());
                String key = store.key(task);
                keys.put(item, key);
                if (chosen.test(work)) {
                    pending.put(key, task);
                }
            }
        }

        keys.values().stream().distinct().toList().parallelStream()
                .forEach(key -> store.read(key).ifPresent(results -> byKey.put(key, results)));
        for (String key : pending.keySet()) {
            List<CaseResult> stored = byKey.get(key);
            if (stored != null && (force || !isGrade(stored))) {
                store.forget(key);
                byKey.remove(key);
            }
        }
        pending.keySet().removeAll(byKey.keySet());
    }

    /** A result that is not a grade is run again, since its cause, such as a missing package, may be gone. */
    private static boolean isGrade(List<CaseResult> results) {
        return results.stream().allMatch(result -> result.verdict().isGrade());
    }

    int stored() {
        return byKey.size();
    }

    int pending() {
        return pending.size();
    }

    void runPending(Runner runner) throws IOException {
        List<String> order = new ArrayList<>(pending.keySet());
        try (Progress.Counter progress = Progress.count(order.size())) {
            runner.run(List.copyOf(pending.values()), (index, results) -> {
                store.write(order.get(index), results);
                byKey.put(order.get(index), results);
                progress.step();
            });
        }
    }

    boolean covers(Work work) {
        return work.programs().stream().allMatch(item -> byKey.containsKey(keys.get(item)));
    }

    List<CaseResult> of(Work.Item item) {
        return Objects.requireNonNull(byKey.get(keys.get(item)));
    }
}
