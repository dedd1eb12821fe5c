package mpigrade.course;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import mpigrade.course.output.OutputCheck;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;
import mpigrade.model.Network;
import mpigrade.model.WorkingFolder;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import org.jspecify.annotations.Nullable;

/**
 * An exercise, loaded and checked.
 *
 * @param cases the visible ones first, with the timed one last among them
 * @param fingerprint changes when the exercise's YAML does, or a file that it needs: data, grading files, the reference
 */
public record Exercise(
        String id,
        String title,
        double points,
        List<Case> cases,
        FileRecognition recognition,
        DataFiles dataFiles,
        GradingFolder grading,
        ReferenceChoice reference,
        String fingerprint,
        Build build,
        Rules rules,
        Network network,
        @Nullable SpeedScale speed) {

    /** Cases for rank counts of the user's choice, sharing the points equally; with none chosen, its own. */
    public List<Case> casesFor(List<Integer> rankCounts) {
        return rankCounts.isEmpty()
                ? cases
                : CaseReader.sharing(
                        points,
                        rankCounts.stream()
                                .distinct()
                                .flatMap(ranks -> casesAt(ranks).stream())
                                .sorted(Comparator.comparing(Case::hidden))
                                .toList());
    }

    /** All that those runs may stand for: each language's input, and the timed run's partner on one rank. */
    public List<Case> allFormsOf(List<Case> runs) {
        return runs.stream()
                .flatMap(run -> speed != null && run.timed() ? speed.cases().stream() : Stream.of(run))
                .flatMap(Case::inEachLanguage)
                .toList();
    }

    /** A count that the exercise does not list is given the arguments and input of the first that it does. */
    private List<Case> casesAt(int ranks) {
        List<Case> listed = cases.stream().filter(run -> run.ranks() == ranks).toList();
        List<Case> chosen = (listed.isEmpty() ? cases.subList(0, 1) : listed)
                .stream().map(run -> run.onRanks(ranks).worth(1)).toList();
        if (ranks < 1 || ranks > Limits.MOST_RANKS || !mayAllow(chosen.get(0))) {
            throw new InputException(refusal(ranks));
        }
        return chosen;
    }

    /** For a run whose input has just been generated, since the rank counts that are allowed may depend on that. */
    public void requireAllowed(Case run) {
        if (!rules.allows(run)) {
            throw new GraderException(refusal(run.ranks()));
        }
    }

    private boolean mayAllow(Case run) {
        try {
            return rules.allows(run);
        } catch (GraderException e) {
            if (run.own().pending() == null) {
                throw e;
            }
            return true;
        }
    }

    private String refusal(int ranks) {
        Condition allowed = rules.allowed();
        return id + " cannot run with " + ranks + " as its rank count. The count must be "
                + (allowed == null ? "at least 1" : allowed.title()) + ", and at most " + Limits.MOST_RANKS + ".";
    }

    /** The files that a run with this input must write. */
    public List<String> outputFiles(Case run) {
        List<String> files =
                rules.outputs().isEmpty() ? List.of() : OutputCheck.files(rules.outputs(), run, rules.scope(run));
        for (String file : files) {
            if (!WorkingFolder.holds(file)) {
                throw new GraderException(id + ": " + WorkingFolder.outside(file));
            }
        }
        return files;
    }
}
