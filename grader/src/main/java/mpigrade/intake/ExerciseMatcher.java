package mpigrade.intake;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.Source;
import mpigrade.model.Build;
import mpigrade.model.Submission;
import mpigrade.model.Verdict;

/** Decides, exercise by exercise, which program of a hand-in is graded. Where it cannot tell, it does not guess. */
final class ExerciseMatcher {
    private final HandIn handIn;
    private final Inventory inventory;
    private final Map<String, String> chosenFiles = new HashMap<>();
    private final Recogniser recogniser;
    private final Attachments attachments;
    private final CandidateRanking ranking;
    private final List<Skipped> hidden;
    private final OtherFiles otherFiles = new OtherFiles();

    ExerciseMatcher(
            HandIn handIn,
            Inventory inventory,
            Recogniser recogniser,
            Attachments attachments,
            Map<String, String> choices) {
        this.attachments = attachments;
        this.handIn = handIn;
        this.inventory = inventory;
        this.recogniser = recogniser;
        this.hidden = handIn.skipped().stream().filter(Skipped::mayHideWork).toList();
        choices.forEach((exercise, path) -> chosenFiles.put(exercise, asInHandIn(path)));
        this.ranking = new CandidateRanking(unassigned(inventory.candidates()), chosenFiles.keySet(), recogniser);
    }

    private String asInHandIn(String path) {
        String clean = UniqueNames.clean(path);
        String slashed = clean.strip().replace('\\', '/');
        return handIn.files().containsKey(clean) ? clean : slashed.substring(slashed.startsWith("./") ? 2 : 0);
    }

    /** Leaves out the files that a person chose, and any copy, under a name that says nothing, of a chosen or named file. */
    private List<Candidate> unassigned(List<Candidate> candidates) {
        Collection<String> chosen = chosenFiles.values();
        List<Candidate> rest = CandidateRanking.those(candidates, candidate -> !chosen.contains(candidate.path()));
        if (rest.stream().anyMatch(candidate -> candidate.guess().named().isEmpty())) {
            Set<Object> assigned = new HashSet<>();
            for (Candidate candidate : candidates) {
                if (candidate.isReal() && (!candidate.guess().named().isEmpty() || chosen.contains(candidate.path()))) {
                    assigned.add(candidate.program().identity());
                }
            }
            rest.removeIf(candidate -> candidate.guess().named().isEmpty()
                    && assigned.contains(candidate.program().identity()));
        }
        return rest;
    }

    /** {@code alone} says that the user asked for this one exercise, so that the only program there will do. */
    ExerciseMatch match(WantedFile clues, boolean alone) {
        String chosen = chosenFiles.get(clues.exercise());
        if (chosen != null) {
            Candidate candidate = inventory.byPath().get(chosen);
            return candidate == null ? new Unmatched(clues).badChoice(chosen, handIn) : take(clues, candidate);
        }
        ExerciseMatch match = search(clues, alone);
        String doubt = handIn.doubt();
        return doubt == null
                ? match
                : new Unmatched(clues)
                        .doubtful(doubt, !(match instanceof ExerciseMatch.Unresolved none) || none.handedIn());
    }

    /** Call it once all exercises are matched. A file that a person chose or named has no rivals. */
    List<PossibleWork> possibleWork(WantedFile clues, ExerciseMatch match) {
        boolean open = match instanceof ExerciseMatch.Unresolved none
                ? none.verdict() == Verdict.NEEDS_REVIEW
                : !chosenFiles.containsKey(clues.exercise())
                        && handIn.namedFiles().isEmpty();
        return open ? new PossibleWorkFinder(handIn, ranking, recogniser, otherFiles).find(clues) : List.of();
    }

    List<Skipped> otherFiles(List<Source> sources, Set<String> wanted) {
        return otherFiles.list(handIn, sources, inventory, ranking, wanted);
    }

    private ExerciseMatch search(WantedFile clues, boolean alone) {
        String exercise = clues.exercise();
        Build build = clues.code().build();
        Unmatched unmatched = new Unmatched(clues);
        Predicate<Candidate> allowed =
                candidate -> clues.languages().contains(candidate.source().language());
        Optional<Candidate> only = alone ? onlyProgram(clues) : Optional.empty();
        if (only.isPresent()) {
            return allowed.test(only.get())
                    ? take(clues, only.get())
                    : unmatched.wrongLanguage(only.get().source());
        }
        List<Candidate> best = attachments.oneForEachProject(ranking.best(exercise, allowed), build);
        if (best.size() == 1 && !ranking.isContested(best.get(0))) {
            return take(clues, best.get(0));
        } else if (!best.isEmpty()) {
            otherFiles.doubt(best, exercise);
            return best.size() == 1 ? unmatched.contested(best.get(0)) : unmatched.several(best);
        }
        List<Candidate> own = CandidateRanking.those(ranking.all(), candidate -> candidate.pointsOnlyTo(exercise));
        List<Candidate> attempts =
                CandidateRanking.those(own, candidate -> !candidate.guess().skeleton());
        List<Candidate> possible = attachments.oneForEachProject(ranking.possible(exercise, allowed, true), build);
        if (alone
                && possible.size() == 1
                && attempts.isEmpty()
                && hidden.isEmpty()
                && !possible.get(0).guess().disputed()) {
            return take(clues, possible.get(0));
        } else if (!possible.isEmpty()) {
            otherFiles.doubt(possible, exercise);
            boolean pointedTo = possible.stream()
                    .anyMatch(candidate ->
                            !candidate.guess().isEmpty() && !candidate.guess().byId());
            return unmatched.unclear(possible, pointedTo || !attempts.isEmpty());
        } else if (!hidden.isEmpty()) {
            return unmatched.hidden(hidden);
        }

        List<Candidate> notText = CandidateRanking.those(
                ranking.all(),
                candidate -> candidate.isNotText() && (candidate.guess().isEmpty() || own.contains(candidate)));
        // The only file that bears the exercise's name is its file, even if it cannot be built.
        if (!notText.isEmpty() && !(own.size() == 1 && own.equals(notText))) {
            return unmatched.hidden(notText.stream()
                    .map(candidate -> new Skipped(
                            candidate.path(),
                            candidate.source().defect().orElseThrow().reason(),
                            true))
                    .toList());
        }
        Optional<Candidate> last =
                (attempts.isEmpty() ? own : attempts).stream().filter(allowed).findFirst();
        if (last.isPresent()) {
            return take(clues, last.get());
        }
        return attempts.isEmpty()
                ? attachments
                        .headersAlone(clues)
                        .map(program -> found(clues, program, false))
                        .orElseGet(() -> unmatched.missing(handIn))
                : unmatched.wrongLanguage(attempts.get(0).source());
    }

    /** The one program of the hand-in, unless it is plainly another exercise's and the user did not name it. */
    private Optional<Candidate> onlyProgram(WantedFile clues) {
        List<Candidate> programs = Candidate.distinct(ranking.all());
        if (programs.size() != 1 || !hidden.isEmpty()) {
            return Optional.empty();
        }
        Candidate only = programs.get(0);
        ExerciseGuess guess = only.guess();
        boolean free = guess.named().isEmpty()
                && (guess.byText().isEmpty() || clues.tellTales().isEmpty());
        return free || handIn.namedFiles().contains(only.path()) ? Optional.of(only) : Optional.empty();
    }

    private ExerciseMatch take(WantedFile clues, Candidate candidate) {
        Unmatched unmatched = new Unmatched(clues);
        Optional<Source.Defect> defect = candidate.source().defect();
        String doubt = candidate.program().doubt();
        if (defect.isPresent()) {
            return unmatched.defective(candidate.source(), defect.get());
        } else if (doubt != null) {
            return unmatched.doubtful(candidate.path() + " cannot be put together. " + doubt, true);
        }
        otherFiles.take(candidate, clues.exercise());
        boolean untouched = candidate.guess().skeleton() && candidate.pointsOnlyTo(clues.exercise());
        return found(
                clues,
                attachments.addTo(candidate.program().submission(), clues.code().build()),
                untouched);
    }

    private ExerciseMatch found(WantedFile clues, Submission program, boolean untouched) {
        otherFiles.takeToo(attachments.builtWith(program, clues.code().build()));
        return new ExerciseMatch.Found(program, untouched);
    }
}
