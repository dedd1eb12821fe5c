package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.Assignment;
import mpigrade.course.Exercise;
import mpigrade.grading.Plan;
import mpigrade.grading.Selection;
import mpigrade.model.result.Report;
import mpigrade.util.InputException;
import mpigrade.util.Json;
import org.jspecify.annotations.Nullable;

/**
 * The exercises that a results folder is for. They are remembered so that a later batch need not name them again, and so
 * that another lab's download is not taken for a class of resubmissions.
 *
 * @param assignment null if none was ever named
 * @param chosen those that the instructor named last; empty if they never named any
 * @param owned all that were ever chosen or, if none were, those that most of the class handed in
 */
record FolderExercises(@Nullable String assignment, List<String> chosen, List<String> owned) {
    private static final String FILE = "exercises.json";
    private static final Pattern CHOOSING_OPTION = Pattern.compile("(-e|-a|--exercise|--assignment).*");

    static FolderExercises read(OutFolder out) throws IOException {
        if (Files.exists(out.state(FILE))) {
            return Json.MAPPER.readValue(out.state(FILE).toFile(), FolderExercises.class);
        }
        // Release 1.0.0 recorded them only in its report.
        Report report = out.earlierReport();
        if (report == null) {
            return new FolderExercises(null, List.of(), List.of());
        }
        List<String> ids =
                report.exercises().stream().map(Report.ExerciseTitle::id).toList();
        boolean named = report.provenance().command().stream().anyMatch(CHOOSING_OPTION.asMatchPredicate());
        return new FolderExercises(null, named ? ids : List.of(), ids);
    }

    /** What to grade: what was asked for now, or else what was chosen earlier. An assignment, once named, stays. */
    Selection select(Selection asked, Path folder) {
        List<String> ids = asked.named().stream().map(Exercise::id).toList();
        Assignment now = asked.assignment();
        if (now != null && assignment != null) {
            if (!now.name().equals(assignment)) {
                throw anotherLab(folder, now.name());
            }
            return asked;
        }
        if (!chosen.isEmpty() && !owned.containsAll(ids) && !ids.containsAll(chosen)) {
            throw anotherLab(folder, String.join(", ", ids));
        }
        return now != null
                ? asked
                : Selection.of(asked.course(), ids.isEmpty() ? chosen : ids, assignment, asked.rankCounts());
    }

    /** Refuses a class in which most of the work is for other exercises than this folder's, whatever the options say. */
    void requireSameLab(List<Set<String>> exercisesByHandIn, Path folder) {
        List<Set<String>> foreign = exercisesByHandIn.stream()
                .filter(ids -> !ids.isEmpty() && Collections.disjoint(ids, owned))
                .toList();
        if (!owned.isEmpty() && 2 * foreign.size() > exercisesByHandIn.size()) {
            throw anotherLab(
                    folder,
                    foreign.stream().flatMap(Set::stream).distinct().sorted().collect(Collectors.joining(", ")));
        }
    }

    private InputException anotherLab(Path folder, String other) {
        return new InputException(
                folder + " holds the results of " + Objects.requireNonNullElse(assignment, String.join(", ", owned))
                        + ", and this batch is for " + other + ". Each lab needs an --out of its own.");
    }

    void save(OutFolder out, Selection selection, Plan plan) throws IOException {
        List<String> named = selection.named().stream().map(Exercise::id).toList();
        Stream<String> ids = named.isEmpty()
                ? plan.exercises().stream()
                        .filter(exercise ->
                                2 * plan.handInsOf(exercise) > plan.works().size())
                        .map(Exercise::id)
                : Stream.concat(chosen.isEmpty() ? Stream.empty() : owned.stream(), named.stream());
        String name =
                selection.assignment() == null ? null : selection.assignment().name();
        Json.write(
                out.state(FILE), new FolderExercises(name, named, ids.distinct().toList()));
    }
}
