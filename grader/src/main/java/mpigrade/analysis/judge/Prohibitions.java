package mpigrade.analysis.judge;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import mpigrade.course.Prohibition;
import mpigrade.model.Finding;
import mpigrade.model.run.Activity;
import mpigrade.util.Words;

/** Looks for forbidden calls. */
final class Prohibitions {
    private Prohibitions() {}

    static Optional<Finding> broken(Prohibition prohibition, Activity activity) {
        List<Activity.Call> made = activity.calls().stream()
                .filter(call -> call.byStudent() && prohibition.calls().contains(call.name()))
                .toList();
        if (made.isEmpty()) {
            return Optional.empty();
        }
        List<Integer> ranks = made.stream()
                .flatMap(call -> call.ranks().stream())
                .distinct()
                .sorted()
                .toList();
        String names = made.stream().map(call -> "MPI_" + call.name()).collect(Collectors.joining(", "));
        return Optional.of(Finding.error(
                        "forbidden_call",
                        "This exercise forbids " + names + ", which your code calls on " + Words.ranks(ranks) + ".")
                .onRanks(ranks)
                .about(names)
                .at(made.get(0).location())
                .withHint(prohibition.hint()));
    }
}
