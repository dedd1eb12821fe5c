package mpigrade.analysis.output;

import java.io.IOException;
import java.util.Map;
import mpigrade.model.Case;
import mpigrade.util.Blob;

/** Runs the author's checker programs, which analysis cannot do itself. */
public interface CheckerRunner {
    /** {@code share} is the part of the check's points that the output earns, from 0 to 1. */
    record Answer(double share, String message) {}

    /** {@code files} are for the checker's working folder. Throws a GraderException if the checker fails. */
    Answer ask(String program, Case run, Map<String, Blob> files) throws IOException;
}
