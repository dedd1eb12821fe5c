package mpigrade.intake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.files.UnpackBudget;
import mpigrade.intake.source.Source;
import org.jspecify.annotations.Nullable;

/** Finds what else in a hand-in may be the work for an exercise, once every exercise has taken its file. */
record PossibleWorkFinder(HandIn handIn, CandidateRanking ranking, Recogniser recogniser, OtherFiles otherFiles) {
    List<PossibleWork> find(WantedFile wanted) {
        // Where the graded file has no entry point, as in an exercise that asks for a function, a rival needs none.
        boolean needsEntryPoint = otherFiles.tookWholeProgram(wanted.exercise());
        List<Candidate> programs = CandidateRanking.those(
                ranking.all(),
                candidate -> !otherFiles.isTakenOrCopied(candidate)
                        && wanted.languages().contains(candidate.source().language())
                        && mayBeFor(wanted.exercise(), candidate, needsEntryPoint));
        List<PossibleWork> found = new ArrayList<>();
        for (Candidate program : Candidate.distinct(
                CandidateRanking.those(programs, each -> each.source().defect().isEmpty()))) {
            found.add(new PossibleWork(program.path(), program.source().file().text(), true));
        }
        Set<String> unread = new LinkedHashSet<>();
        programs.stream().filter(Candidate::isNotText).forEach(program -> unread.add(program.path()));
        handIn.skipped().stream()
                .filter(entry ->
                        entry.mayHideWork() && !isNamedForAnother(wanted.exercise(), UniqueNames.nameOf(entry.path())))
                .forEach(entry -> unread.add(entry.path()));
        unread.forEach(path -> found.add(new PossibleWork(path, textOf(path), false)));
        return found;
    }

    private boolean mayBeFor(String exercise, Candidate candidate, boolean needsEntryPoint) {
        ExerciseGuess guess = candidate.guess();
        Source source = candidate.source();
        boolean pointsHere = guess.named().contains(exercise) || guess.byText().contains(exercise);
        boolean pointsNowhere = guess.isEmpty() && !isNamedForAnother(exercise, UniqueNames.folderOf(source.path()));
        boolean isProgram = source.usesMpi() && (source.hasEntryPoint() || !needsEntryPoint);
        return !guess.skeleton()
                && (pointsHere || pointsNowhere)
                && (isProgram || guess.byId() || candidate.isNotText());
    }

    private boolean isNamedForAnother(String exercise, String name) {
        Set<String> mentioned = recogniser.exercisesIn(name);
        return !mentioned.isEmpty() && !mentioned.contains(exercise);
    }

    private @Nullable String textOf(String path) {
        Path file = handIn.files().get(path);
        if (file == null) {
            return null;
        }
        Source source = Source.onDisk(path, file, UnpackBudget.forStudent());
        return source.defect().isEmpty() ? source.file().text() : null;
    }
}
