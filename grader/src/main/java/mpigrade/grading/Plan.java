package mpigrade.grading;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.intake.ExerciseMatch;
import mpigrade.intake.ExerciseMatches;
import mpigrade.intake.HandIn;
import mpigrade.intake.PossibleWork;
import mpigrade.intake.Programs;
import mpigrade.intake.WantedFile;
import mpigrade.intake.files.FileKind;
import mpigrade.model.Case;
import mpigrade.model.Language;
import mpigrade.model.Submission;
import mpigrade.model.result.Report.ExerciseTitle;
import mpigrade.util.Hashes;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/** Which exercises count, and which file is taken for each, for every hand-in. */
public record Plan(List<Exercise> exercises, List<Work> works) {
    private static final int MOST_LISTED = 10;

    /** {@code chosenFiles} gives, for a student's id, the files that a person chose by exercise. */
    public static Plan of(
            Selection selection, List<HandIn> handIns, Function<String, Map<String, String>> chosenFiles) {
        List<WantedFile> clues = selection.clues();
        Set<String> wanted = Set.copyOf(
                selection.named().isEmpty()
                        ? selection.course().ids()
                        : selection.named().stream().map(Exercise::id).toList());
        boolean onlyOne = selection.named().size() == 1;
        List<ExerciseMatches> matches = handIns.parallelStream()
                .map(handIn -> Programs.of(handIn).match(clues, wanted, chosenFiles.apply(handIn.id()), onlyOne))
                .toList();
        List<Exercise> counted =
                selection.named().isEmpty() ? handedIn(selection.course(), matches) : selection.named();
        if (counted.isEmpty()) {
            throw nothingToGrade(handIns);
        }
        List<List<Case>> cases = counted.stream().map(selection::cases).toList();
        List<Work> works = IntStream.range(0, handIns.size())
                .parallel()
                .mapToObj(student -> work(handIns.get(student), matches.get(student), counted, cases))
                .toList();
        return new Plan(counted, works);
    }

    /** For each hand-in, the ids of all the course's exercises for which it has a file, whichever are selected. */
    public static List<Set<String>> exercisesIn(Selection selection, List<HandIn> handIns) {
        List<WantedFile> clues = selection.clues();
        Set<String> all = Set.copyOf(selection.course().ids());
        return handIns.parallelStream()
                .map(handIn -> Programs.of(handIn).match(clues, all, Map.of()).byExercise())
                .map(matches -> all.stream()
                        .filter(id -> isHandedIn(matches.get(id)) && !isUntouchedSkeleton(matches.get(id)))
                        .collect(Collectors.toSet()))
                .toList();
    }

    private static boolean isUntouchedSkeleton(@Nullable ExerciseMatch match) {
        return match instanceof ExerciseMatch.Found found && found.untouchedSkeleton();
    }

    private static Work work(HandIn handIn, ExerciseMatches matches, List<Exercise> counted, List<List<Case>> cases) {
        List<Work.Item> items = IntStream.range(0, counted.size())
                .mapToObj(i -> Work.Item.of(counted.get(i), cases.get(i), matches))
                .toList();
        return new Work(handIn, items, matches.otherFiles());
    }

    /** A handout comes with every skeleton, so there an untouched one counts only until some exercise is begun. */
    private static List<Exercise> handedIn(Course course, List<ExerciseMatches> matches) {
        Predicate<ExerciseMatch> untouched = Plan::isUntouchedSkeleton;
        List<Exercise> begun =
                course.isHandout() ? having(untouched.negate().and(Plan::isHandedIn), course, matches) : List.of();
        return begun.isEmpty() ? having(Plan::isHandedIn, course, matches) : begun;
    }

    private static List<Exercise> having(Predicate<ExerciseMatch> test, Course course, List<ExerciseMatches> matches) {
        return course.ids().stream()
                .filter(id ->
                        matches.stream().map(each -> each.byExercise().get(id)).anyMatch(test))
                .map(course::exercise)
                .toList();
    }

    private static boolean isHandedIn(@Nullable ExerciseMatch match) {
        return match instanceof ExerciseMatch.Found
                || (match instanceof ExerciseMatch.Unresolved none && none.handedIn());
    }

    private static InputException nothingToGrade(List<HandIn> handIns) {
        List<String> files = handIns.stream()
                .flatMap(handIn -> Stream.concat(
                                handIn.files().keySet().stream()
                                        .filter(path -> FileKind.of(path).isCode()),
                                handIn.skipped().stream().map(entry -> entry.path() + " (" + entry.reason() + ")"))
                        .map(path -> handIns.size() == 1 ? path : handIn.id() + "/" + path))
                .limit(MOST_LISTED + 1)
                .toList();
        String seen = files.isEmpty()
                ? "There are no files in " + handIns.get(0).id() + "."
                : "The files are: " + String.join(", ", files.subList(0, Math.min(files.size(), MOST_LISTED)))
                        + (files.size() > MOST_LISTED ? " and more." : ".");
        return new InputException("No file is recognised as an exercise of this course. " + seen
                + " Name the exercise with --exercise (`list` shows them), or use `run` for a program that is none.");
    }

    public static List<ExerciseTitle> titles(List<Exercise> exercises) {
        return exercises.stream()
                .map(exercise -> new ExerciseTitle(exercise.id(), exercise.title(), exercise.points()))
                .toList();
    }

    /** How many students have a file for this exercise. */
    public long handInsOf(Exercise exercise) {
        int index = exercises.stream().map(Exercise::id).toList().indexOf(exercise.id());
        return works.stream()
                .filter(work -> isHandedIn(work.items().get(index).match()))
                .count();
    }

    public Set<Language> languages() {
        Set<Language> languages = EnumSet.noneOf(Language.class);
        items().forEach(item -> languages.add(submission(item).language()));
        return languages;
    }

    /** The text of every graded file, and of every file that a person may have to choose, by its hash. */
    public Map<String, String> sources() {
        Map<String, String> sources = new HashMap<>();
        items().forEach(item -> {
            for (int i = 0; i < item.files().size(); i++) {
                sources.put(
                        item.files().get(i).sha256(),
                        submission(item).sources().get(i).text());
            }
        });
        works.stream()
                .flatMap(work -> work.items().stream())
                .flatMap(item -> item.possibleWork().stream())
                .map(PossibleWork::text)
                .filter(Objects::nonNull)
                .forEach(text -> sources.put(Hashes.sha256(text), text));
        return sources;
    }

    private Stream<Work.Item> items() {
        return works.stream().flatMap(work -> work.programs().stream());
    }

    private static Submission submission(Work.Item item) {
        return ((ExerciseMatch.Found) item.match()).submission();
    }
}
