package mpigrade.course;

import java.util.List;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Limits;
import mpigrade.util.InputException;

/**
 * An exercise, loaded and checked.
 *
 * @param cases the visible ones first
 * @param fingerprint changes when the exercise's YAML or a data file does
 */
public record Exercise(
        String id,
        String title,
        double points,
        List<Case> cases,
        FileRecognition recognition,
        DataFiles dataFiles,
        String fingerprint,
        Build build,
        Rules rules) {

    /** Visible cases for rank counts of the user's choice, sharing the points equally; with none chosen, its own. */
    public List<Case> casesFor(List<Integer> rankCounts) {
        return rankCounts.isEmpty()
                ? cases
                : CaseReader.sharing(
                        points,
                        rankCounts.stream()
                                .distinct()
                                .flatMap(ranks -> casesAt(ranks).stream())
                                .toList());
    }

    /** A count that the exercise does not list is given the arguments and input of the first that it does. */
    private List<Case> casesAt(int ranks) {
        List<Case> listed = cases.stream().filter(run -> run.ranks() == ranks).toList();
        List<Case> chosen = (listed.isEmpty() ? cases.subList(0, 1) : listed)
                .stream().map(run -> run.onRanks(ranks).worth(1)).toList();
        if (ranks < 1 || ranks > Limits.MOST_RANKS || !rules.allows(chosen.get(0))) {
            Condition allowed = rules.allowed();
            throw new InputException(id + " cannot run with " + ranks + " as its rank count. The count must be "
                    + (allowed == null ? "at least 1" : allowed.title()) + ", and at most " + Limits.MOST_RANKS + ".");
        }
        return chosen;
    }
}
