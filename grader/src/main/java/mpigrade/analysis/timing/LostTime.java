package mpigrade.analysis.timing;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Call;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.run.SourceLines;

/** Names what keeps a run from being as many times faster as it has ranks. */
record LostTime(List<Core> cores, Moment end, SourceLines lines) {
    /** A cause is named if it accounts for this part of the run's time. */
    private static final double LEAST_SHARE = 0.1;

    private record Cause(double seconds, Supplier<Finding> finding) {}

    /** The greatest first. The run's time is the mean work, plus these three. */
    List<Finding> causes() {
        Core busiest = Collections.max(cores, Comparator.comparingDouble(Core::work));
        double work = cores.stream().mapToDouble(Core::work).sum();
        double network = end.path().latency() + end.path().transfer();
        return Stream.of(
                        new Cause(busiest.work() - work / cores.size(), () -> unevenWork(busiest, work)),
                        new Cause(network, this::network),
                        new Cause(end.seconds() - network - busiest.work(), this::waiting))
                .filter(cause -> cause.seconds() >= LEAST_SHARE * end.seconds())
                .sorted(Comparator.comparingDouble(cause -> -cause.seconds()))
                .map(cause -> cause.finding().get())
                .toList();
    }

    private Finding unevenWork(Core busiest, double work) {
        Call after = site(List.of(busiest), spent -> spent.work);
        return note(
                        "uneven_work",
                        "Rank " + busiest.number + " does " + percent(busiest.work() / work)
                                + " of the work, where an even share is " + percent(1.0 / cores.size())
                                + ". Most of it comes just before " + place(after) + ".",
                        after)
                .onRanks(List.of(busiest.number))
                .withHint(
                        "Share the work out evenly. If some pieces cost more than others, deal them out in turn, or as ranks become free.");
    }

    private Finding network() {
        LongestPath path = end.path();
        Call call = site(cores, spent -> spent.network);
        String messages = String.format(Locale.ROOT, "%,d", path.messages());
        return path.latency() >= path.transfer()
                ? note(
                                "latency",
                                percent(path.latency() / end.seconds()) + " of the time is latency in " + messages
                                        + " small messages, one after another, most of all in " + place(call) + ".",
                                call)
                        .withHint("Send fewer and larger messages, or use a collective.")
                : note(
                                "bandwidth",
                                percent(path.transfer() / end.seconds())
                                        + " of the time goes on moving data, most of all in " + place(call) + ".",
                                call)
                        .withHint(
                                "Send each rank only what it needs, or compute while a non-blocking call moves the data.");
    }

    private Finding waiting() {
        Call call = site(cores, spent -> spent.waiting);
        List<Core.Spent> there = cores.stream()
                .map(core -> core.bySite.get(call.site()))
                .filter(Objects::nonNull)
                .toList();
        double waiting = there.stream().mapToDouble(spent -> spent.waiting).sum();
        boolean chain = 2
                        * there.stream()
                                .mapToDouble(spent -> spent.waitingForRankBefore)
                                .sum()
                > waiting;
        String share = percent(waiting / cores.size() / end.seconds());
        return chain
                ? note(
                                "serial_chain",
                                "Each rank waits for the one before, in " + place(call) + ", for " + share
                                        + " of the time.",
                                call)
                        .withHint("Let each rank do its own work first, and only then wait for the others' results.")
                : note(
                                "waiting",
                                "The ranks take turns: they wait in " + place(call) + " for " + share + " of the time.",
                                call)
                        .withHint("Give every rank work between one exchange and the next, or exchange less often.");
    }

    /** The call whose line has the most of something, over those cores. */
    private static Call site(List<Core> some, ToDoubleFunction<Core.Spent> amount) {
        return some.stream()
                .flatMap(core -> core.bySite.values().stream())
                .collect(Collectors.groupingBy(spent -> spent.call.site()))
                .values()
                .stream()
                .max(Comparator.comparingDouble(
                        alike -> alike.stream().mapToDouble(amount).sum()))
                .orElseThrow()
                .get(0)
                .call;
    }

    private Finding note(String kind, String message, Call call) {
        return Finding.note(kind, message).about(kind.replace('_', ' ')).at(lines.atSite(call.site()));
    }

    private String place(Call call) {
        Location line = lines.atSite(call.site());
        return call.name() + (line == null ? "" : " at " + line);
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
