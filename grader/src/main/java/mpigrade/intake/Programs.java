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
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.intake.source.Source;
import mpigrade.model.Submission;
import mpigrade.util.InputException;

/** The programs in a hand-in. One thread uses it at a time. */
public final class Programs {
    private final HandIn handIn;
    private final List<Source> sources;
    private final List<Source> siblings;

    private Programs(HandIn handIn) {
        UnpackBudget allowance = UnpackBudget.forStudent();
        this.handIn = handIn;
        this.sources = sources(handIn.files(), allowance);
        this.siblings = sources(handIn.siblings(), allowance);
        sources.forEach(Source::file);
        for (HandIn.Skipped skipped : handIn.skipped()) {
            // Such a file still has its say by name: neither a namesake nor a program that needs it is graded blindly.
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
        ExerciseMatcher matching =
                new ExerciseMatcher(handIn, new Inventory(sources, siblings, recogniser), recogniser, chosenFiles);
        Map<String, ExerciseMatch> byExercise = new LinkedHashMap<>();
        for (WantedFile clues : course) {
            if (wanted.contains(clues.exercise())) {
                byExercise.put(clues.exercise(), matching.match(clues, takeOnlyProgram && wanted.size() == 1));
            }
        }
        Map<String, List<PossibleWork>> possibleWork = new HashMap<>();
        for (WantedFile clues : course) {
            ExerciseMatch match = byExercise.get(clues.exercise());
            if (match != null) {
                possibleWork.put(clues.exercise(), matching.possibleWork(clues, match));
            }
        }
        return new ExerciseMatches(
                Collections.unmodifiableMap(byExercise), possibleWork, matching.otherFiles(sources, wanted));
    }

    /** The one program there, whatever it is for. */
    public Submission only() {
        List<Candidate> programs = new Inventory(sources, siblings, new Recogniser(List.of())).candidates();
        programs = prefer(programs, Candidate::isReal);
        programs = prefer(programs, candidate -> candidate.source().hasEntryPoint());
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
        return only.assembly().submission();
    }

    private static List<Candidate> prefer(List<Candidate> candidates, Predicate<Candidate> test) {
        List<Candidate> preferred = CandidateRanking.those(candidates, test);
        return preferred.isEmpty() ? candidates : preferred;
    }

    private static List<Source> sources(Map<String, Path> files, UnpackBudget allowance) {
        List<Source> sources = new ArrayList<>();
        files.forEach((path, file) -> {
            if (FileKind.of(UniqueNames.nameOf(path)).isCode()) {
                sources.add(Source.onDisk(path, file, allowance));
            }
        });
        sources.sort(Source.PLAINEST);
        return sources;
    }
}
