package mpigrade.analysis.diagnosis;

import java.util.HashMap;
import java.util.Map;
import mpigrade.analysis.source.Sources;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Location;

/** An object that Python's send has pickled, taken by a Recv of numbers. To MPI it is bytes, which fit any receive. */
final class PickledMessages {
    private PickledMessages() {}

    static void find(Trace trace, Findings findings) {
        Sources sources = new Sources(findings.sourceLines().sources());
        if (!trace.paired() || !sources.areIn(Language.PYTHON)) {
            return;
        }
        Map<Long, Boolean> pickles = new HashMap<>();
        trace.sends().forEach(send -> {
            Transfer receive = send.partner();
            TypedData sent = send.data();
            TypedData room = receive == null ? null : receive.data();
            if (receive != null
                    && sent != null
                    && room != null
                    && sent.is("MPI_BYTE")
                    && room.isKnown()
                    && room.type().bytes() > 1
                    && pickles.computeIfAbsent(send.call().site(), site -> pickles(send.call(), sources, findings))) {
                findings.add(
                        receive.describedBy(),
                        "pickle received as numbers",
                        () -> Finding.error(
                                        "type_mismatch",
                                        "Rank " + receive.rank() + " receives as " + room + " an object that rank "
                                                + send.rank() + " pickled" + findings.where(send.call())
                                                + ", so its array gets the pickle's bytes.")
                                .withHint(MessageFaults.PICKLE_HINT));
            }
        });
    }

    private static boolean pickles(Call send, Sources sources, Findings findings) {
        Location location = findings.sourceLines().atSite(send.site());
        String line = location == null ? "" : sources.at(location).line(location.line());
        return line.matches(".*\\.i?[bs]?send\\(.*") && !line.matches(".*\\.[A-Z]\\w*end\\w*\\(.*|.*\\.Send.*");
    }
}
