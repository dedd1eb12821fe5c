package mpigrade.analysis.timing;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import mpigrade.analysis.trace.Trace;
import mpigrade.model.Network;
import mpigrade.model.result.Timing;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.SourceLines;

/** Says how long a run would take with a core for each rank, or why that cannot be said. */
public final class TimeModel {
    private static final int SLICES = 80;

    /** With less work than this, a timeline and its lessons would be noise. */
    private static final double LEAST_SECONDS_DRAWN = 0.01;

    /** MPI's own threads use a few milliseconds. */
    private static final double USUAL_UNSEEN_SECONDS = 0.03;

    /** Enough to read and print some ten thousand values one by one; a JVM also loads and interprets its library. */
    private static final double MARGIN_SECONDS = 0.05;

    private static final double JAVA_MARGIN_SECONDS = 0.3;

    private static final long MOST_CALLS_BEHIND = 1_000_000;

    private final List<RankRecord> records;
    private final SourceLines lines;
    private final ModelledRun model;
    private boolean lost;

    public TimeModel(List<RankRecord> records, SourceLines lines, Network network) {
        this.records = records;
        this.lines = lines;
        this.model = new ModelledRun(records.size(), network);
    }

    public void add(Trace part) {
        // Once parts come without the calls that led up to them, the order of events is no longer known.
        lost |= !part.ordered() || part.stuckEarlier() != null || model.behind() > MOST_CALLS_BEHIND;
        if (!lost) {
            model.add(part);
        }
    }

    /** A clause that says why there is no modelled time; empty if there is one. */
    public Optional<String> obstacle(Trace last) {
        double work = model.cores().stream().mapToDouble(Core::work).sum();
        double unseen = records.stream()
                .mapToDouble(rank -> Math.max(0, rank.state().unseenWorkSeconds() - USUAL_UNSEEN_SECONDS))
                .sum();
        if (!last.ordered()) {
            return Optional.of("it calls MPI from several threads, or in ways that the grader does not follow");
        } else if (lost || !last.complete() || model.behind() > 0) {
            return Optional.of("its calls could not all be put in order");
        } else if (last.ranks().stream()
                .anyMatch(
                        rank -> rank.log().hasCalled("Comm_spawn") || rank.log().hasCalled("Win_start"))) {
            return Optional.of("it spawns processes or uses MPI_Win_start, whose waits are not followed");
        }
        return unseen > work / 5
                ? Optional.of("it works in threads or processes of its own, and only OpenMP's threads are timed")
                : Optional.empty();
    }

    /** Only once, and only if there is no obstacle. */
    public Timing timing() {
        for (int rank = 0; rank < records.size(); rank++) {
            model.addLastWork(rank, records.get(rank).state().lastWorkSeconds());
        }
        List<Core> cores = model.cores();
        Moment end = cores.stream().map(Core::now).reduce(Moment::later).orElseThrow();
        double slice = end.seconds() / SLICES;
        boolean drawn =
                Math.max(end.seconds(), cores.stream().mapToDouble(Core::work).sum()) >= LEAST_SECONDS_DRAWN;
        List<Integer> slices = IntStream.range(0, drawn ? SLICES : 0).boxed().toList();
        List<Timing.RankTime> ranks = cores.stream()
                .map(core -> new Timing.RankTime(
                        core.number,
                        rounded(core.work()),
                        rounded(end.seconds() - core.work()),
                        slices.stream()
                                .map(at -> core.busy.percent(at * slice, (at + 1) * slice))
                                .toList()))
                .toList();
        return new Timing(
                rounded(end.seconds()),
                lines.sources().stream().anyMatch(source -> source.path().endsWith(".java"))
                        ? JAVA_MARGIN_SECONDS
                        : MARGIN_SECONDS,
                null,
                ranks,
                slices.stream().map(at -> end.path().coreAt((at + 0.5) * slice)).toList(),
                drawn ? new LostTime(cores, end, lines).causes() : List.of());
    }

    /** To a tenth of a microsecond. */
    private static double rounded(double seconds) {
        return Math.max(0, Math.round(seconds * 1e7) / 1e7);
    }
}
