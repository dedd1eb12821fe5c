package mpigrade.analysis.diagnosis;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import mpigrade.analysis.source.Sources;
import mpigrade.analysis.trace.Trace;
import mpigrade.analysis.trace.Transfer;
import mpigrade.analysis.trace.TypedData;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.run.Observation;

/** The faults that show in a call's buffers and not in its envelope. They come before the crashes that they cause. */
final class BufferDiagnosis {
    private BufferDiagnosis() {}

    static void find(Observation run, Trace trace, Findings findings) {
        List<Fact> facts = Fact.allOf(run);
        Sources sources = new Sources(run.lines().sources());
        if (sources.areIn(Language.FORTRAN)) {
            FortranCalls.find(run, sources, findings);
        }
        if (findings.isEmpty()) {
            Set<Location> roomy = roomyReceives(run, trace);
            List<GivenBuffer> buffers = GivenBuffer.allOf(facts, sources).stream()
                    .filter(buffer -> !buffer.fact().is("written")
                            || !roomy.contains(buffer.fact().location()))
                    .toList();
            BufferFit.find(buffers, sources, findings);
        }
        if (findings.isEmpty() && !Fact.about("window", facts).isEmpty()) {
            WindowBounds.find(facts, findings);
        }
        if (findings.isEmpty()) {
            UnsetMemory.find(run, facts, findings);
        }
        if (findings.isEmpty()) {
            new EarlyUse(run, facts, sources, findings).find();
        }
    }

    /** Receives whose derived type describes the largest message, and got less than one item of it. */
    private static Set<Location> roomyReceives(Observation run, Trace trace) {
        Set<Location> lines = new HashSet<>();
        trace.sends().forEach(send -> {
            Transfer receive = send.partner();
            TypedData sent = send.data();
            TypedData room = receive == null ? null : receive.data();
            if (receive != null
                    && sent != null
                    && room != null
                    && room.type().madeBy() != null
                    && sent.bytes() < room.type().bytes()) {
                Optional.ofNullable(run.lines().atSite(receive.describedBy().site()))
                        .ifPresent(lines::add);
            }
        });
        return lines;
    }
}
