package mpigrade.model.run;

import java.io.IOException;
import java.util.List;

/** Looks at a run every few milliseconds, and may end it early. It is the one call from execution to analysis. */
public interface RunWatcher {
    /** Reads the ranks' whole records as they stand, which costs far more than their states. */
    interface Records {
        List<RankRecord> read() throws IOException;
    }

    boolean shouldStop(List<RankState> states, Records records) throws IOException;
}
