package mpigrade.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;
import org.jspecify.annotations.Nullable;

/**
 * The errors of one kind and subject in one exercise.
 *
 * @param who each student once, at the run that shows it best
 */
record CommonMistake(String exercise, @Nullable String subject, Finding example, List<Link> who) {
    private record Key(
            String exercise, String kind, @Nullable String subject) {}

    /** The commonest first. */
    static List<CommonMistake> in(List<StudentResult> students) {
        Map<Key, CommonMistake> mistakes = new LinkedHashMap<>();
        for (StudentResult student : students) {
            for (ExerciseResult result : student.exercises()) {
                count(student.id(), result, mistakes);
            }
        }
        return mistakes.values().stream()
                .sorted(Comparator.comparingInt(mistake -> -mistake.who().size()))
                .toList();
    }

    private static void count(String student, ExerciseResult result, Map<Key, CommonMistake> mistakes) {
        String exercise = result.id();
        List<CaseResult> runs = result.cases();
        Map<Key, Finding> made = new LinkedHashMap<>();
        runs.forEach(run -> errors(exercise, run).forEach(made::putIfAbsent));
        made.forEach((key, finding) -> {
            int clearest = Runs.clearest(runs, run -> errors(exercise, run).containsKey(key));
            Finding example = errors(exercise, runs.get(clearest)).getOrDefault(key, finding);
            mistakes.computeIfAbsent(
                            key, unseen -> new CommonMistake(exercise, key.subject(), example, new ArrayList<>()))
                    .who()
                    .add(Link.toRun(student, exercise, runs, clearest));
        });
    }

    /** Work that is absent or ungraded says nothing of what the class misunderstood. */
    private static Map<Key, Finding> errors(String exercise, CaseResult run) {
        Map<Key, Finding> errors = new LinkedHashMap<>();
        boolean counts = run.verdict().isGrade() && run.verdict() != Verdict.MISSING;
        for (Finding finding : run.findings()) {
            if (counts && finding.severity() == Finding.Severity.ERROR) {
                String subject =
                        finding.kind().equals("compile_error") ? BuildError.gist(finding.message()) : finding.subject();
                errors.putIfAbsent(new Key(exercise, finding.kind(), subject), finding);
            }
        }
        return errors;
    }
}
