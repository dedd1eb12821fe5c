package mpigrade.intake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.intake.source.CourseCode;
import mpigrade.intake.source.Source;
import mpigrade.model.Build;
import mpigrade.model.Submission;
import mpigrade.util.InputException;

/** The programs in a hand-in. One thread uses it at a time. */
public final class Programs {
    private final HandIn handIn;
    private final List<Source> sources;
    private final List<Source> siblings;
    private final Attachments attachments;

    private Programs(HandIn handIn) {
        UnpackBudget budget = UnpackBudget.forStudent();
        this.handIn = handIn;
        this.sources = sources(handIn.files(), budget);
        this.siblings = sources(handIn.siblings(), budget);
        this.attachments = new Attachments(
                handIn, Stream.concat(sources.stream(), siblings.stream()).toList());
        sources.forEach(Source::file);
        for (HandIn.Skipped skipped : handIn.skipped()) {
            // An unread source still counts by its name, so a person looks at another file of that name, or one that
            // needs it.
            if (skipped.mayHideWork()
                    && FileKind.of(UniqueNames.nameOf(skipped.path())).isCode()
                    && !handIn.files().containsKey(skipped.path())) {
                sources.add(Source.unread(skipped.path(), skipped.reason()));
            }
        }
    }

    /** Reads the sources. Those beside a named file are read only if a program may need them. */
    public static Programs of(HandIn handIn) {
        return new Programs(handIn);
    }

    /**
     * Finds the program for each wanted exercise.
     *
     * @param course the clues of all exercises, so that one that is not wanted still has its file recognised
     * @param chosenFiles a person's choice of file, by exercise
     */
    public ExerciseMatches match(List<WantedFile> course, Set<String> wanted, Map<String, String> chosenFiles) {
        return match(course, wanted, chosenFiles, false);
    }

    /** With {@code takeOnlyProgram} and one wanted exercise, the only program there is taken whatever its name. */
    public ExerciseMatches match(
            List<WantedFile> course, Set<String> wanted, Map<String, String> chosenFiles, boolean takeOnlyProgram) {
        Recogniser recogniser = new Recogniser(course);
        ExerciseMatcher matcher = new ExerciseMatcher(
                handIn, new Inventory(sources, siblings, recogniser), recogniser, attachments, chosenFiles);
        Map<String, ExerciseMatch> byExercise = new LinkedHashMap<>();
        for (WantedFile clues : course) {
            if (wanted.contains(clues.exercise())) {
                byExercise.put(clues.exercise(), matcher.match(clues, takeOnlyProgram && wanted.size() == 1));
            }
        }
        Map<String, List<PossibleWork>> possibleWork = new HashMap<>();
        for (WantedFile clues : course) {
            ExerciseMatch match = byExercise.get(clues.exercise());
            if (match != null) {
                possibleWork.put(clues.exercise(), matcher.possibleWork(clues, match));
            }
        }
        return new ExerciseMatches(
                Collections.unmodifiableMap(byExercise), possibleWork, matcher.otherFiles(sources, wanted));
    }

    /** The one program there, whatever it is for. */
    public Submission only() {
        return only(Build.DEFAULT);
    }

    /** The same, where it may be only the part that an exercise's own code lacks. */
    public Submission only(Build build) {
        Recogniser recogniser = recogniserFor(build);
        List<Candidate> programs = new Inventory(sources, siblings, recogniser).candidates();
        programs = prefer(programs, Candidate::isReal);
        programs = prefer(programs, candidate -> recogniser.canBeRun(candidate.source()));
        programs = Candidate.distinct(prefer(
                programs,
                candidate -> handIn.namedFiles().contains(candidate.path())
                        || candidate.source().usesMpi()));
        if (programs.isEmpty()) {
            throw new InputException("There is no program to run. " + Unmatched.contents(handIn)
                    + " Name a Java, Python, C, C++ or Fortran source file.");
        } else if (programs.size() > 1) {
            throw new InputException(
                    "There are several programs: " + Unmatched.paths(programs) + ". Name one of them.");
        }
        Candidate only = programs.get(0);
        only.source().defect().ifPresent(defect -> {
            throw new InputException(only.path() + " cannot be run: " + defect.reason() + ".");
        });
        return attachments.addTo(only.program().submission(), build);
    }

    /** Every program there, as in a folder with a solution in each language. */
    public List<Submission> all(Build build) {
        Recogniser recogniser = recogniserFor(build);
        return prefer(
                        new Inventory(sources, siblings, recogniser).candidates(),
                        each -> recogniser.canBeRun(each.source()))
                .stream()
                .map(program -> attachments.addTo(program.program().submission(), build))
                .toList();
    }

    private static Recogniser recogniserFor(Build build) {
        return new Recogniser(List.of(
                new WantedFile("this exercise", List.of(), List.of(), List.of(), Set.of(), new CourseCode(build))));
    }

    private static List<Candidate> prefer(List<Candidate> candidates, Predicate<Candidate> test) {
        List<Candidate> preferred = CandidateRanking.those(candidates, test);
        return preferred.isEmpty() ? candidates : preferred;
    }

    private static List<Source> sources(Map<String, Path> files, UnpackBudget budget) {
        List<Source> sources = new ArrayList<>();
        files.forEach((path, file) -> {
            if (FileKind.of(UniqueNames.nameOf(path)).isCode()) {
                sources.add(Source.onDisk(path, file, budget));
            }
        });
        sources.sort(Source.PLAINEST);
        return sources;
    }
}
