package mpigrade.analysis.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.CollectiveOperation;
import mpigrade.analysis.trace.Comm;
import mpigrade.analysis.trace.Contribution;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Finding;
import org.jspecify.annotations.Nullable;

/** Collective calls on which the members of a communicator disagree. */
final class CollectiveFaults {
    /** Each description continues "Rank 1 calls MPI_Bcast ...". */
    private record Disagreement(String subject, Call one, String ones, Call other, String others, String hint) {}

    private CollectiveFaults() {}

    static boolean exist(Trace trace) {
        return disagreements(trace).findAny().isPresent();
    }

    static void find(Trace trace, Findings findings) {
        disagreements(trace)
                .forEach(found -> findings.add(
                        found.one(),
                        found.subject(),
                        () -> Finding.error(
                                        "collective_mismatch",
                                        "Rank " + found.one().rank() + " calls "
                                                + found.one().name() + found.ones() + ", where rank "
                                                + found.other().rank() + " calls "
                                                + found.other().name() + findings.where(found.other())
                                                + found.others() + ".")
                                .withHint(found.hint())));
    }

    /** Only the first on each communicator: after it, the members are out of step. */
    private static Stream<Disagreement> disagreements(Trace trace) {
        return trace.comms().stream()
                .filter(comm -> trace.ordered())
                .flatMap(comm -> comm.gatherings().stream()
                        .flatMap(gathering -> check(gathering).stream())
                        .limit(1));
    }

    private static Optional<Disagreement> check(CollectiveOperation gathering) {
        Comm comm = gathering.comm();
        // An argument that MPI is about to refuse has an explanation of its own.
        List<Contribution> parts = gathering.contributions().stream()
                .filter(part -> comm.isInter() || isValid(part))
                .toList();
        for (Contribution part : parts) {
            Optional<Disagreement> found = compareArguments(part, parts.get(0));
            if (found.isPresent()) {
                return found;
            }
        }
        return comm.isInter() || parts.isEmpty() ? Optional.empty() : compareData(gathering, parts);
    }

    private static boolean isValid(Contribution part) {
        long root = part.call().value("root");
        return root >= 0
                && root < part.comm().members().size()
                && !"MPI_OP_NULL".equals(part.operator())
                && hasValidCounts(part.sent())
                && hasValidCounts(part.received());
    }

    private static boolean hasValidCounts(List<TypedData> entries) {
        for (TypedData data : entries) {
            if (data.count() < 0) {
                return false;
            }
        }
        return true;
    }

    private static Optional<Disagreement> compareArguments(Contribution part, Contribution first) {
        Call one = part.call();
        Call other = first.call();
        if (!one.routine().equals(other.routine())) {
            String hint = "Every member of a communicator must make the same collective calls, in the same order.";
            return Optional.of(new Disagreement("different collectives", one, " on " + part.comm(), other, "", hint));
        }
        if (part.comm().isInter()) {
            return Optional.empty();
        }
        if (!Objects.equals(part.operator(), first.operator())) {
            return differ("operator", one, part.operator(), other, first.operator());
        }
        for (String argument : List.of("root", "dims", "periods", "remain")) {
            if (Arrays.equals(one.values(argument), other.values(argument))) {
                continue;
            }
            String mine = text(one, argument);
            String theirs = text(other, argument);
            if (!mine.equals(theirs)) {
                return differ(argument, one, argument + " " + mine, other, argument + " " + theirs);
            }
        }
        return Optional.empty();
    }

    private static String text(Call call, String argument) {
        long[] values = call.values(argument);
        return switch (argument) {
            case "root", "dims" -> values.length == 1 ? "" + values[0] : Arrays.toString(values);
            default ->
                Arrays.stream(values).mapToObj(flag -> flag != 0).toList().toString();
        };
    }

    private static Optional<Disagreement> differ(
            String argument, Call one, @Nullable String mine, Call other, @Nullable String theirs) {
        String hint = "Every member must pass the same " + argument + ".";
        return Optional.of(
                new Disagreement("different " + argument, one, " with " + mine, other, " with " + theirs, hint));
    }

    /** Unlike a message, what one member of a collective sends must be exactly what the other expects. */
    private static Optional<Disagreement> compareData(CollectiveOperation gathering, List<Contribution> parts) {
        Call call = parts.get(0).call();
        String name = call.routine().blockingName();
        List<Integer> members = gathering.comm().members();

        Contribution hub = call.has("root") ? gathering.of(members.get((int) call.value("root"))) : parts.get(0);
        for (Contribution part : parts) {
            for (Contribution peer : peers(part, parts, hub, name)) {
                Optional<Disagreement> found = name.startsWith("Scatter") ? Optional.empty() : flow(part, peer, name);
                found = found.isPresent() || name.startsWith("Gather") ? found : flow(peer, part, name);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /** Where counts may differ from pair to pair, each pair is compared; otherwise each member with the hub. */
    private static List<Contribution> peers(
            Contribution part, List<Contribution> parts, @Nullable Contribution hub, String name) {
        if (name.startsWith("Neighbor")) {
            return parts.stream()
                    .filter(other -> part.comm()
                            .areGridNeighbours(part.call().rank(), other.call().rank()))
                    .toList();
        }
        return name.startsWith("All") && name.endsWith("v") ? parts : hub == null ? List.of() : List.of(hub);
    }

    private static Optional<Disagreement> flow(Contribution from, Contribution to, String name) {
        // In place, a member sends as it receives.
        boolean inPlace = from.sent().isEmpty() && name.startsWith("All") && !name.equals("Alltoallv");
        List<TypedData> sends = inPlace ? from.received() : from.sent();
        if (sends.isEmpty() || to.received().isEmpty()) {
            return Optional.empty();
        }
        TypedData sent = entryFor(sends, inPlace ? from : to);
        TypedData expected = entryFor(to.received(), name.equals("Reduce_scatter") ? to : from);
        if (!sent.isKnown() || !expected.isKnown() || (sent.agreesWith(expected) && sent.bytes() == expected.bytes())) {
            return Optional.empty();
        }
        boolean oneCount = from.call().has("count");
        return Optional.of(
                new Disagreement(
                        sent.agreesWith(expected) ? "different sizes" : "different types",
                        from.call(),
                        oneCount
                                ? " with " + sent
                                : " to send " + sent + " to rank " + to.call().rank(),
                        to.call(),
                        oneCount
                                ? " with " + expected
                                : " to receive " + expected + " from rank "
                                        + from.call().rank(),
                        oneCount
                                ? "Every member must pass the same count and type."
                                : sent.agreesWith(expected)
                                        ? "Both counts are for one rank's share, not for the whole."
                                        : "The send and the receive must have the same type. In numpy, give both arrays one dtype."));
    }

    private static TypedData entryFor(List<TypedData> entries, Contribution member) {
        return entries.get(
                entries.size() == 1
                        ? 0
                        : member.comm().members().indexOf(member.call().rank()));
    }
}
