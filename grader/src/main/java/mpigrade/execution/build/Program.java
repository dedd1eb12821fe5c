package mpigrade.execution.build;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.run.RankRecord;
import mpigrade.model.run.SourceLines;

/** A submission that is built, in the sandbox where it will run: how to start one rank of it. */
public record Program(List<String> command, Map<String, String> environment, LineFinder sourceLines) {
    public Program with(Map<String, String> moreEnvironment) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(moreEnvironment);
        return new Program(command, all, sourceLines);
    }

    /** Finds the source lines of all that a run recorded. It may need the sandbox, so it is asked after each run. */
    public interface LineFinder {
        SourceLines of(List<RankRecord> records) throws IOException;
    }
}
