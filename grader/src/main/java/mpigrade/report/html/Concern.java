package mpigrade.report.html;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;

/** Something that a person should know. One cause, such as a missing compiler, is one concern for the whole class. */
record Concern(Kind kind, String message, List<Link> who) {
    enum Kind {
        GRADER_ERROR,
        LATE
    }

    static List<Concern> in(List<StudentResult> students) {
        Map<String, List<Link>> failures = new TreeMap<>();
        List<Link> late = new ArrayList<>();
        for (StudentResult student : students) {
            for (ExerciseResult result : student.exercises()) {
                // Once an override gives the score, the verdict no longer holds anything up.
                if (result.verdict() == Verdict.GRADER_ERROR && result.score() == null) {
                    failures.computeIfAbsent(result.cause(), unseen -> new ArrayList<>())
                            .add(new Link(student.id(), result.id()));
                }
            }
            if (student.late()) {
                late.add(new Link(student.id(), null));
            }
        }
        List<Concern> concerns = new ArrayList<>();
        failures.forEach((cause, who) -> concerns.add(new Concern(Kind.GRADER_ERROR, cause, who)));
        if (!late.isEmpty()) {
            concerns.add(new Concern(Kind.LATE, "", late));
        }
        return concerns;
    }
}
