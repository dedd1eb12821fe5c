package mpigrade.course.output;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import mpigrade.course.expression.Scope;
import mpigrade.course.expression.Template;
import mpigrade.model.Case;
import org.jspecify.annotations.Nullable;

/**
 * One item of an exercise's "outputs".
 *
 * @param files their paths; none for standard output
 * @param printedBy the rank whose standard output is meant, if it is that of one rank
 * @param eachRank whether the check is made once for each rank
 * @param checker the author's program that decides in place of {@code matching}
 * @param cost the share of the run's points that is lost if it fails
 */
public record OutputCheck(
        @Nullable String title,
        List<Template> files,
        @Nullable Integer printedBy,
        boolean eachRank,
        Expected expected,
        Matching matching,
        @Nullable String checker,
        double cost,
        @Nullable String hint) {

    public static final String RANK = "rank";
    public static final String RUN = "run";

    /**
     * One stream or file that the check looks at in a run.
     *
     * @param file null for standard output
     * @param rank null if it is not one rank's
     * @param scope for the expressions that say what is expected of it
     */
    public record Target(@Nullable String file, @Nullable Integer rank, Scope scope) {}

    public List<Target> targets(Case run, Scope outer) {
        List<Target> targets = new ArrayList<>();
        for (int rank = 0; rank < (eachRank ? run.ranks() : 1); rank++) {
            Scope scope = outer.with(RUN, run.own().name()).with(RANK, (double) rank);
            Integer owner = eachRank ? Integer.valueOf(rank) : printedBy;
            if (files.isEmpty()) {
                targets.add(new Target(null, owner, scope));
            }
            for (Template file : files) {
                targets.add(new Target(Path.of(file.fill(scope)).normalize().toString(), owner, scope));
            }
        }
        return targets;
    }

    public boolean needsReference() {
        return expected instanceof Expected.Reference;
    }

    /** The files that these checks look at in a run. */
    public static List<String> files(List<OutputCheck> checks, Case run, Scope scope) {
        return checks.stream()
                .flatMap(check -> check.targets(run, scope).stream())
                .map(Target::file)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }
}
