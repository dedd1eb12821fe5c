package mpigrade.analysis.diagnosis;

import java.util.List;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Language;
import mpigrade.model.run.Observation;

/** The faults that show in a call's buffers and not in its envelope. They come before the crashes that they cause. */
final class BufferDiagnosis {
    private BufferDiagnosis() {}

    static void find(Observation run, Findings findings) {
        List<Fact> facts = Fact.allOf(run);
        Sources sources = new Sources(run.lines().sources());
        if (sources.areIn(Language.FORTRAN)) {
            FortranCalls.find(run, sources, findings);
        }
        if (findings.isEmpty()) {
            BufferFit.find(GivenBuffer.allOf(facts, sources), sources, findings);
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
}
