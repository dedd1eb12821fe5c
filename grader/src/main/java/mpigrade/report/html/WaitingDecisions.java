package mpigrade.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mpigrade.model.Verdict;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.ItemResult;
import mpigrade.model.result.StudentResult;
import org.apache.commons.lang3.StringUtils;

/** What a marker has yet to decide for one student. */
record WaitingDecisions(String student, List<Question> questions) {
    enum Kind {
        NEEDS_REVIEW,
        STALE_OVERRIDE,
        NOT_MARKED
    }

    /** {@code subject} is the id of an exercise or of a marker's item. */
    record Question(String subject, Kind kind, String message) {}

    /** Students whose programs need a look come before those who only await their marks. */
    static List<WaitingDecisions> in(List<StudentResult> students) {
        return students.stream()
                .map(student -> new WaitingDecisions(student.id(), questions(student)))
                .filter(waiting -> !waiting.questions().isEmpty())
                .sorted(Comparator.comparing(
                        waiting -> waiting.questions().get(0).kind() == Kind.NOT_MARKED))
                .toList();
    }

    private static List<Question> questions(StudentResult student) {
        List<Question> questions = new ArrayList<>();
        for (ExerciseResult result : student.exercises()) {
            if (result.verdict() == Verdict.NEEDS_REVIEW && result.score() == null) {
                questions.add(new Question(
                        result.id(), Kind.NEEDS_REVIEW, StringUtils.substringBefore(result.cause(), "\n")));
            } else if (result.override() != null && result.override().stale()) {
                String message = "The source has changed since this decision: "
                        + result.override().reason();
                questions.add(new Question(result.id(), Kind.STALE_OVERRIDE, message));
            }
        }
        for (ItemResult item : student.items()) {
            if (item.score() == null) {
                questions.add(new Question(item.id(), Kind.NOT_MARKED, item.title()));
            } else if (item.stale()) {
                questions.add(
                        new Question(item.id(), Kind.STALE_OVERRIDE, "The hand-in has changed since it was marked."));
            }
        }
        return questions;
    }
}
