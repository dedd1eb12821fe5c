package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Set;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.Contribution;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Finding;

/** Arguments that the standard forbids, and that Open MPI lets pass or crashes on. */
final class UncheckedArguments {
    private static final Set<String> WINDOW_OPERATORS = Set.of("MPI_REPLACE", "MPI_NO_OP");

    private UncheckedArguments() {}

    static void find(Trace trace, Findings findings) {
        if (!trace.ordered()) {
            return;
        }
        trace.contributions().forEach(part -> check(part, findings));
        trace.ranks().stream()
                .flatMap(rank -> rank.transfers().stream())
                .filter(transfer -> !transfer.sends())
                .forEach(receive -> check(receive, findings));
    }

    private static void check(Contribution part, Findings findings) {
        Call call = part.call();
        if (part.operator() != null && WINDOW_OPERATORS.contains(part.operator())) {
            report(
                    call,
                    "operator for windows",
                    part.operator() + ", which is only for one-sided calls",
                    "Use an operator such as MPI_SUM or MPI_MAX.",
                    findings);
        }
        // A reduction's result may be for other ranks only, and a rank may have no neighbours.
        String name = call.routine().blockingName();
        boolean atRoot =
                call.has("root") && call.value("root") == part.comm().members().indexOf(call.rank());
        boolean receives = atRoot || !(name.startsWith("Reduce") || name.equals("Exscan"));
        if (!name.startsWith("Neighbor")
                && (isNull(call, "buffer", part.sent())
                        || isNull(call, "sendbuffer", part.sent())
                        || (receives && isNull(call, "recvbuffer", part.received())))) {
            report(
                    call,
                    "null buffer",
                    "a null pointer as a buffer that it needs",
                    "Pass the address of an array with room for the data.",
                    findings);
        }
    }

    /** A derived type may hold whole addresses, and then needs no buffer. */
    private static boolean isNull(Call call, String buffer, List<TypedData> data) {
        return call.has(buffer)
                && call.value(buffer) == 0
                && data.stream()
                        .anyMatch(each -> each.bytes() > 0 && each.type().madeBy() == null);
    }

    private static void check(Transfer receive, Findings findings) {
        TypedData room = receive.data();
        if (room != null && room.count() > 0 && room.type().overlapsItself()) {
            report(
                    receive.describedBy(),
                    "type overlaps itself",
                    "the type " + room.type().summary().name() + ", which puts several values in the same place",
                    "A stride is the distance from the start of one block to the start of the next, so it cannot be less than a block. In an hvector it is in bytes.",
                    findings);
        }
    }

    private static void report(Call call, String subject, String argument, String hint, Findings findings) {
        findings.add(
                call,
                subject,
                () -> Finding.error(
                                "invalid_argument",
                                "Rank " + call.rank() + " called " + call.name() + " with " + argument + ".")
                        .withHint(hint));
    }
}
