package mpigrade.intake;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.intake.source.Source;

/** Keeps account of what the exercises took, and says of every other file why it was left. */
final class OtherFiles {
    private final Set<Source> taken = new HashSet<>();
    private final Map<String, Candidate> takenFor = new HashMap<>();
    private final Map<Source, String> doubted = new HashMap<>();
    private final Map<String, String> pathsByText = new HashMap<>();

    void take(Candidate candidate, String exercise) {
        taken.addAll(candidate.program().sources());
        takenFor.put(exercise, candidate);
    }

    void takeToo(List<Source> sources) {
        taken.addAll(sources);
    }

    boolean isTakenOrCopied(Candidate candidate) {
        return taken.contains(candidate.source())
                || takenFor.values().stream()
                        .anyMatch(graded -> graded.program()
                                .identity()
                                .equals(candidate.program().identity()));
    }

    boolean tookWholeProgram(String exercise) {
        Candidate graded = takenFor.get(exercise);
        return graded != null && graded.source().hasEntryPoint();
    }

    void doubt(List<Candidate> candidates, String exercise) {
        candidates.forEach(candidate -> doubted.putIfAbsent(candidate.source(), exercise));
    }

    List<Skipped> list(
            HandIn handIn, List<Source> sources, Inventory inventory, CandidateRanking ranking, Set<String> wanted) {
        List<Skipped> others = new ArrayList<>(handIn.skipped());
        List<Source> left = sources.stream()
                .filter(source -> !taken.contains(source) && handIn.files().containsKey(source.path()))
                .toList();
        if (!left.isEmpty()) {
            sources.stream()
                    .filter(taken::contains)
                    .forEach(source -> pathsByText.putIfAbsent(source.file().text(), source.path()));
        }
        Map<Source, Candidate> programs = new HashMap<>();
        inventory.candidates().forEach(candidate -> programs.put(candidate.source(), candidate));
        for (Source source : left) {
            Candidate program = programs.get(source);
            String copied = pathsByText.get(source.file().text());
            if (source.defect().isPresent()) {
                others.add(new Skipped(source.path(), source.defect().get().reason(), source.isUnread()));
            } else if (copied != null) {
                others.add(new Skipped(source.path(), "a copy of " + copied, false));
            } else if (inventory.isSuperseded(source)) {
                others.add(new Skipped(source.path(), "the course's own file is built in its place", false));
            } else if (program == null) {
                others.add(new Skipped(source.path(), "a helper that no graded program needs", false));
            } else {
                others.add(explain(program, ranking.isLeftOver(program), wanted));
            }
        }
        others.sort(Comparator.comparing(Skipped::path));
        return List.copyOf(others);
    }

    private Skipped explain(Candidate program, boolean leftOver, Set<String> wanted) {
        String path = program.path();
        Set<String> exercises = program.guess().exercises();
        String names = String.join(" or ", exercises);
        if (program.guess().skeleton()) {
            return new Skipped(path, "the unchanged skeleton of " + names, false);
        } else if (leftOver) {
            return new Skipped(path, "an MPI program that matches no exercise", true);
        } else if (doubted.containsKey(program.source())) {
            return new Skipped(
                    path, "may be the file for " + (names.isEmpty() ? doubted.get(program.source()) : names), true);
        } else if (exercises.isEmpty()) {
            return new Skipped(path, "not an MPI program, and no graded program needs it", false);
        } else if (Collections.disjoint(exercises, wanted)) {
            return new Skipped(path, "the file for " + names + ", which is not being graded", false);
        }
        String instead = takenFor.containsKey(names)
                ? "; " + takenFor.get(names).path() + " was taken instead"
                : ", but was not taken";
        return new Skipped(path, "looks like " + names + instead, false);
    }
}
