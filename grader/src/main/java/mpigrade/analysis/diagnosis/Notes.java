package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.Contribution;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Routine;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Finding;
import mpigrade.util.Words;

/** What is worth knowing about a clean run, and costs nothing. */
final class Notes {
    private static final Set<String> ARITHMETIC = Set.of("MPI_SUM", "MPI_PROD", "MPI_MAX", "MPI_MIN");

    private record Sentence(String kind, String format) {}

    private record Culprits(SortedSet<Integer> ranks, Set<String> names) {}

    private final Map<Sentence, Culprits> noted = new LinkedHashMap<>();

    void add(Trace part) {
        if (part.ordered() && !part.capped()) {
            noteHabits(part);
        }
        note(
                "error_returned",
                "%s returned an error, and the program went on (%s).",
                each(part, rank -> rank.log().calls()).filter(call -> call.errorClass() != 0));
    }

    void addSharedInboxes(List<Call> receives) {
        note(
                "shared_receive_buffer",
                "%s receives into a buffer that another receive still has, so either message may end up there (%s).",
                receives.stream());
    }

    List<Finding> list(Trace last) {
        List<Finding> notes = new ArrayList<>();
        if (last.capped()) {
            notes.add(Finding.note(
                    "log_capped", "The program made so many MPI calls that only the first ones were checked."));
        } else if (!last.ordered()) {
            notes.add(Finding.note(
                    "calls_not_checked",
                    "The program calls MPI from several threads, from a callback or in ways that the grader does not"
                            + " follow, so its calls were not checked against each other."));
        } else {
            noteLeaks(last);
        }
        noted.forEach((sentence, culprits) -> {
            String names = String.join(" or ", culprits.names());
            notes.add(Finding.note(sentence.kind(), sentence.format().formatted(names, Words.ranks(culprits.ranks())))
                    .about(names)
                    .onRanks(List.copyOf(culprits.ranks())));
        });
        return notes;
    }

    private void noteLeaks(Trace trace) {
        // mpi4py makes duplicates of its own, and frees them where the probe cannot see.
        note(
                "unfreed",
                "A communicator from %s is never freed (%s).",
                each(trace, rank -> rank.comms().unfreed())
                        .filter(call -> call.routine().kind() == Routine.Kind.NEW_COMM
                                && !call.name().equals("MPI_Comm_dup")));
        note(
                "unfreed",
                "A window or file from %s is never freed or closed (%s).",
                each(trace, rank -> rank.comms().unfreed())
                        .filter(call -> call.routine().kind() == Routine.Kind.OPEN));
        note(
                "unfreed",
                "A datatype from %s is never freed (%s).",
                each(trace, rank -> rank.types().unfreed()));
        note(
                "unfreed",
                "A request from %s is never freed (%s).",
                each(trace, rank -> rank.requests().unfreed()));
    }

    /** The standard forbids these, but programs that work are full of them. */
    private void noteHabits(Trace trace) {

        note(
                "not_portable",
                "A message from %s is MPI_BYTE on one side only, so its type cannot be checked (%s).",
                trace.sends()
                        .filter(send -> trace.paired() && isBytesOnOneSide(send))
                        .map(Transfer::call));
        note(
                "not_portable",
                "%s does arithmetic on MPI_CHAR or MPI_BYTE, which not every MPI allows; MPI_SIGNED_CHAR is for small numbers (%s).",
                trace.contributions().filter(Notes::isArithmeticOnText).map(Contribution::call));
    }

    private static boolean isBytesOnOneSide(Transfer send) {
        TypedData sent = send.data();
        TypedData room = send.partner() == null ? null : send.partner().data();
        return sent != null && room != null && sent.bytes() > 0 && sent.is("MPI_BYTE") != room.is("MPI_BYTE");
    }

    private static boolean isArithmeticOnText(Contribution part) {
        return part.operator() != null
                && ARITHMETIC.contains(part.operator())
                && part.sent().stream().anyMatch(data -> data.is("MPI_CHAR") || data.is("MPI_BYTE"));
    }

    private static Stream<Call> each(Trace trace, Function<RankHistory, Collection<Call>> calls) {
        return trace.ranks().stream().map(calls).flatMap(Collection::stream);
    }

    private void note(String kind, String format, Stream<Call> calls) {
        calls.forEach(call -> {
            Culprits culprits = noted.computeIfAbsent(
                    new Sentence(kind, format), absent -> new Culprits(new TreeSet<>(), new LinkedHashSet<>()));
            culprits.ranks().add(call.rank());
            culprits.names().add(call.name());
        });
    }
}
