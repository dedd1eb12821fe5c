package mpigrade.grading.slurm;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What is left of a batch's jobs.
 *
 * @param obstacle why they wait, if none runs and Slurm has a reason
 */
record QueueState(boolean isEmpty, Optional<String> obstacle) {
    /** A job that is completing does no more work, and on a dead node it stays so for hours. */
    private static final Pattern LIVE = Pattern.compile("(?m)^(?!COMPLETING )([A-Z_]+) (.*)$");

    /** From squeue's lines of state and reason. */
    static QueueState parse(String listing) {
        List<MatchResult> jobs = LIVE.matcher(listing).results().toList();
        boolean waiting = jobs.stream().allMatch(job -> job.group(1).equals("PENDING"));
        return new QueueState(
                jobs.isEmpty(),
                jobs.stream()
                        .map(job -> job.group(2))
                        .filter(reason -> waiting && !reason.equals("None"))
                        .findFirst());
    }
}
