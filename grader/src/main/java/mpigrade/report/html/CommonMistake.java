package mpigrade.report.html;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.model.Finding;
import mpigrade.model.Verdict;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.ExerciseResult;
import mpigrade.model.result.StudentResult;

/**
 * The errors of one kind and subject in one exercise.
 *
 * @param example the first of them, from a run with that {@code verdict}
 * @param who each student once, at the first rank count that showed it
 */
record CommonMistake(String exercise, Verdict verdict, Finding example, List<Link> who) {
    /** The commonest first. */
    static List<CommonMistake> in(List<StudentResult> students) {
        Map<List<String>, CommonMistake> mistakes = new LinkedHashMap<>();
        for (StudentResult student : students) {
            for (ExerciseResult result : student.exercises()) {
                count(student.id(), result, mistakes);
            }
        }
        return mistakes.values().stream()
                .sorted(Comparator.comparingInt(mistake -> -mistake.who().size()))
                .toList();
    }

    private static void count(String student, ExerciseResult result, Map<List<String>, CommonMistake> mistakes) {
        Set<List<String>> counted = new HashSet<>();
        for (CaseResult run : result.cases()) {
            for (Finding finding : run.findings()) {
                List<String> key = Arrays.asList(result.id(), finding.kind(), finding.subject());
                if (isMistake(run, finding) && counted.add(key)) {
                    mistakes.computeIfAbsent(
                                    key,
                                    unseen -> new CommonMistake(result.id(), run.verdict(), finding, new ArrayList<>()))
                            .who()
                            .add(new Link(student, result.id(), run.ranks()));
                }
            }
        }
    }

    /** Work that is absent or ungraded says nothing of what the class misunderstood. */
    private static boolean isMistake(CaseResult run, Finding finding) {
        return finding.severity() == Finding.Severity.ERROR
                && run.verdict().isGrade()
                && run.verdict() != Verdict.MISSING;
    }
}
