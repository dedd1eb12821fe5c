package mpigrade.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;

/** Something for a person to see to. One cause, such as a missing compiler, is one concern for the whole class. */
record Concern(Kind kind, String message, List<Link> who) {
    /** The most pressing first. */
    enum Kind {
        GRADER_ERROR,
        NEEDS_REVIEW,
        STALE_OVERRIDE,
        LATE
    }

    private record Cause(Kind kind, String message) {}

    static List<Concern> in(List<StudentResult> students) {
        Map<Cause, List<Link>> links =
                new TreeMap<>(Comparator.comparing(Cause::kind).thenComparing(Cause::message));
        for (StudentResult student : students) {
            for (ExerciseResult result : student.exercises()) {
                for (Cause cause : causes(result)) {
                    links.computeIfAbsent(cause, unseen -> new ArrayList<>())
                            .add(new Link(student.id(), result.id(), null));
                }
            }
            if (student.late()) {
                links.computeIfAbsent(new Cause(Kind.LATE, ""), unseen -> new ArrayList<>())
                        .add(new Link(student.id(), null, null));
            }
        }
        List<Concern> concerns = new ArrayList<>();
        links.forEach((cause, who) -> concerns.add(new Concern(cause.kind(), cause.message(), who)));
        return concerns;
    }

    private static List<Cause> causes(ExerciseResult result) {
        List<Cause> causes = new ArrayList<>();
        // Once an override gives the score, the verdict no longer holds anything up.
        if (result.score() == null) {
            Kind kind = result.verdict() == Verdict.NEEDS_REVIEW ? Kind.NEEDS_REVIEW : Kind.GRADER_ERROR;
            causes.add(new Cause(kind, result.cause()));
        }
        if (result.override() != null && result.override().stale()) {
            String reason = result.override().reason();
            causes.add(new Cause(Kind.STALE_OVERRIDE, "The source has changed since this decision: " + reason));
        }
        return causes;
    }
}
