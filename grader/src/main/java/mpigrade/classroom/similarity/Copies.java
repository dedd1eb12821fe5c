package mpigrade.classroom.similarity;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.grading.Plan;
import mpigrade.grading.Work;
import mpigrade.intake.ExerciseMatch;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SimilarPair;
import mpigrade.model.SourceFile;
import mpigrade.model.result.Report.Notice;
import mpigrade.util.Words;

/** The hand-ins of a class that are alike. They are for a person to look at, and never touch a grade. */
public record Copies(List<SimilarPair> pairs, List<Notice> notices) {

    public static Copies in(Plan plan, Course course) {
        List<SimilarPair> pairs = new ArrayList<>();
        List<Notice> notices = new ArrayList<>();
        Set<Long> skeletons = new HashSet<>();
        course.ids().forEach(id -> skeletons.addAll(phrases(course.skeletonFiles(id))));
        for (Exercise exercise : plan.exercises()) {
            Set<Long> given = new HashSet<>(skeletons);
            given.addAll(phrases(exercise.dataFiles().byPath()));
            for (Build.Options options : exercise.build().byLanguage().values()) {
                given.addAll(ComparedProgram.of(options.files()).distinctPhrases());
            }
            ExerciseCopies copies = new ExerciseCopies(exercise.id(), programs(plan, exercise), given);
            for (SimilarPair pair : copies.pairs()) {
                pairs.add(pair);
                notices.add(notice(pair));
            }
            long alike = copies.likeMostOfTheClass();
            if (alike > 0) {
                notices.add(
                        new Notice(
                                "common_work",
                                exercise.id(),
                                "The same code, beyond the skeleton, makes up most of " + Words.count(alike, "hand-in")
                                        + ". It may come from a lecture or a published solution, so no pair is listed for it."));
            }
        }
        return new Copies(pairs, notices);
    }

    /** Of the sources and headers among a course's files. */
    private static Set<Long> phrases(Map<String, byte[]> files) {
        Set<Long> phrases = new HashSet<>();
        files.forEach((path, bytes) -> {
            if (Language.ofFile(path).isPresent() || Language.isHeader(path)) {
                phrases.addAll(
                        ComparedProgram.of(List.of(SourceFile.of(path, bytes))).distinctPhrases());
            }
        });
        return phrases;
    }

    private static Map<String, List<SourceFile>> programs(Plan plan, Exercise exercise) {
        Map<String, List<SourceFile>> byStudent = new LinkedHashMap<>();
        for (Work work : plan.works()) {
            for (Work.Item item : work.items()) {
                if (item.exercise().id().equals(exercise.id()) && item.match() instanceof ExerciseMatch.Found found) {
                    byStudent.put(work.handIn().id(), found.submission().sources());
                }
            }
        }
        return byStudent;
    }

    private static Notice notice(SimilarPair pair) {
        String first = pair.first().student();
        String second = pair.second().student();
        return new Notice(
                SimilarPair.NOTICE,
                first + ", " + second,
                "In " + pair.exercise() + ", the programs of " + first + " and " + second + " are " + pair.percent()
                        + "% alike beyond the course's files. No grade is changed; report.html shows them side by side.");
    }
}
