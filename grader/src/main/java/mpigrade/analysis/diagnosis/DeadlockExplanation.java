package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.function.BiPredicate;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.Contribution;
import mpigrade.analysis.trace.Operation;
import mpigrade.analysis.trace.Replay.Stuck;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.model.Finding;
import mpigrade.util.Words;
import org.apache.commons.lang3.StringUtils;

/** Tells a deadlock: who waits in which call for whom, and the likely cause. */
record DeadlockExplanation(Trace trace, NavigableMap<Integer, Stuck> stuck, Findings findings) {
    private static final int MOST_LINES = 6;

    /** {@code culprit} is the call to look at first. */
    private record Cause(String subject, Call culprit, String sentence, String hint) {}

    Finding tell(boolean buffered) {
        Cause cause = buffered ? buffering() : cause();
        String opening = buffered
                ? "The program finishes only because MPI happened to buffer. With larger messages or another MPI it"
                        + " would hang like this:"
                : "The ranks wait for ever:";
        return Finding.error(
                        buffered ? "buffered_deadlock" : "deadlock",
                        (opening + "\n" + String.join("\n", lines()) + "\n" + cause.sentence()).strip())
                .about(cause.subject())
                .onRanks(List.copyOf(stuck.keySet()))
                .withHint(cause.hint())
                .at(findings.sourceLines().atSite(cause.culprit().site()));
    }

    /** A line for each rank while they are few; else the ranks in one call at one line share two. */
    private List<String> lines() {
        Map<List<Object>, List<Stuck>> byPlace = new LinkedHashMap<>();
        stuck.values()
                .forEach(wait -> byPlace.computeIfAbsent(
                                List.of(wait.call().name(), wait.call().site()), place -> new ArrayList<>())
                        .add(wait));
        List<String> lines = new ArrayList<>();
        for (List<Stuck> alike : byPlace.values().stream().limit(MOST_LINES).toList()) {
            int spelled = alike.size() <= 3 ? alike.size() : 2;
            alike.stream().limit(spelled).map(this::line).forEach(lines::add);
            if (spelled < alike.size()) {
                List<Integer> rest = alike.stream()
                        .skip(spelled)
                        .map(wait -> wait.call().rank())
                        .toList();
                lines.add("  " + Words.ranks(rest) + " wait in the same call");
            }
        }
        return lines;
    }

    private String line(Stuck wait) {
        String object = wait.unmet().isEmpty() ? "" : " " + object(wait.unmet().get(0), wait);
        return "  rank " + wait.call().rank() + (wait.call().routine().polls() ? " keeps polling with " : " waits in ")
                + wait.call().name() + findings.where(wait.call()) + object;
    }

    private static String object(Operation operation, Stuck wait) {
        if (operation instanceof Transfer transfer) {
            String peer = transfer.peer() == Call.ANY ? "any rank" : "rank " + transfer.peer();
            String tag = transfer.tag() == Call.ANY ? "" : " with tag " + transfer.tag();
            return transfer.sends()
                    ? "for " + peer + " to receive its message" + tag
                    : "for a message" + tag + " from " + peer;
        }
        return "for " + Words.ranks(wait.waitsFor()) + " to call "
                + operation.call().name();
    }

    private Cause buffering() {
        Optional<Stuck> collective = waitingFor(Contribution.class);
        if (collective.isPresent()) {
            return absentMembers(collective.get());
        }
        return new Cause(
                "relies on buffering",
                first().call(),
                "A send may wait until its receive has begun.",
                "Begin the send without waiting (MPI_Issend or MPI_Isend), then receive, then wait; or use MPI_Sendrecv.");
    }

    private Cause cause() {
        List<Transfer> receives = stuck.values().stream()
                .flatMap(wait -> wait.unmet().stream())
                .filter(Transfer.class::isInstance)
                .map(Transfer.class::cast)
                .filter(transfer -> !transfer.sends())
                .toList();
        List<Transfer> untaken = trace.sends()
                .filter(send -> send.partner() == null)
                .limit(10_000)
                .toList();
        return nearMiss(
                        receives,
                        untaken,
                        (r, s) -> isFor(r, s) && isFrom(r, s) && r.comm().equals(s.comm()))
                .map(miss -> miss.cause(
                        "tags differ",
                        "waits for tag " + miss.receive().tag() + " from rank "
                                + miss.send().rank() + ", which sent tag "
                                + miss.send().tag(),
                        "A receive takes only a message with its own tag."))
                .or(() -> nearMiss(receives, untaken, (r, s) -> isFor(r, s) && isFrom(r, s))
                        .map(miss -> miss.cause(
                                "communicators differ",
                                "waits on " + miss.receive().comm() + ", but rank "
                                        + miss.send().rank() + " sent on "
                                        + miss.send().comm(),
                                "A send and its receive must use the same communicator.")))
                .or(() -> nearMiss(receives, untaken, DeadlockExplanation::isFor)
                        .map(miss -> miss.cause(
                                "wrong source",
                                "waits for rank " + miss.receive().peer()
                                        + ", but the message that it has is from rank "
                                        + miss.send().rank(),
                                "Check each send's destination against its receive's source.")))
                .or(() -> nearMiss(receives, untaken, DeadlockExplanation::isFrom)
                        .map(miss -> miss.cause(
                                "wrong destination",
                                "waits for rank " + miss.send().rank() + ", which sent to rank "
                                        + miss.send().peer(),
                                "Check each send's destination against its receive's source.")))
                .or(() -> waitingFor(Contribution.class).map(this::absentMembers))
                .or(() -> receives.stream()
                        .flatMap(receive -> skippedCollective(receive).stream())
                        .findFirst())
                .or(this::finishedPeer)
                .orElseGet(() -> circle(receives.size()));
    }

    private record NearMiss(Transfer receive, Transfer send) {
        Cause cause(String subject, String fault, String hint) {
            return new Cause(subject, receive.call(), "Likely cause: rank " + receive.rank() + " " + fault + ".", hint);
        }
    }

    private static Optional<NearMiss> nearMiss(
            List<Transfer> receives, List<Transfer> sends, BiPredicate<Transfer, Transfer> close) {
        return receives.stream()
                .limit(1000)
                .flatMap(receive -> sends.stream()
                        .filter(send -> close.test(receive, send))
                        .map(send -> new NearMiss(receive, send)))
                .findFirst();
    }

    private static boolean isFor(Transfer receive, Transfer send) {
        return send.peer() == receive.rank();
    }

    private static boolean isFrom(Transfer receive, Transfer send) {
        return receive.peer() == Call.ANY || receive.peer() == send.rank();
    }

    private Optional<Stuck> waitingFor(Class<? extends Operation> kind) {
        return stuck.values().stream()
                .filter(wait -> wait.unmet().stream().anyMatch(kind::isInstance))
                .findFirst();
    }

    private Cause absentMembers(Stuck wait) {
        Operation collective = wait.unmet().stream()
                .filter(Contribution.class::isInstance)
                .findFirst()
                .orElseThrow();
        return new Cause(
                "collective not called by all",
                wait.call(),
                collective.call().name() + " may wait for every member of " + collective.comm() + ".",
                "Every member must make a collective call, the root and the others alike, and none may first wait for"
                        + " something that another does only after it.");
    }

    private Optional<Cause> skippedCollective(Transfer receive) {
        return receive.comm().gatherings().stream()
                .filter(gathering -> gathering.of(receive.rank()) == null && gathering.of(receive.peer()) != null)
                .findFirst()
                .map(
                        gathering -> new Cause(
                                "receive against a collective",
                                receive.call(),
                                "Likely cause: rank " + receive.peer() + " called "
                                        + gathering
                                                .contributions()
                                                .get(0)
                                                .call()
                                                .name() + ", which rank " + receive.rank() + " has not.",
                                "A receive cannot take what a collective sends. Every member makes the collective call itself."));
    }

    private Optional<Cause> finishedPeer() {
        return stuck.values().stream()
                .filter(wait ->
                        !wait.waitsFor().isEmpty() && wait.waitsFor().stream().noneMatch(stuck::containsKey))
                .findFirst()
                .map(wait -> new Cause(
                        "partner has finished",
                        wait.call(),
                        StringUtils.capitalize(Words.ranks(wait.waitsFor()))
                                + " went on to MPI_Finalize without doing that.",
                        "Count the sends and the receives: each needs its counterpart on the other rank."));
    }

    private Cause circle(int receives) {
        if (first().unmet().isEmpty()) {
            return new Cause(
                    "standstill",
                    first().call(),
                    "Nothing is on its way to any of them.",
                    "Check the last round of your loop.");
        }
        return new Cause(
                receives == 0 ? "everyone sends first" : "everyone waits first",
                first().call(),
                receives == 0
                        ? "Each sends before it receives, so no receive ever begins."
                        : "Each waits for something that the other does only afterwards.",
                "Begin one side without waiting (MPI_Issend, MPI_Isend or MPI_Irecv), or use MPI_Sendrecv.");
    }

    private Stuck first() {
        return stuck.values().iterator().next();
    }
}
