package mpigrade.grading;

import java.io.IOException;
import java.util.List;
import mpigrade.model.result.CaseResult;

/** Where tasks run: on this machine, or on a cluster. */
public interface Runner {
    /** Takes each task's results as they come, from any thread. */
    interface Listener {
        void finished(int taskIndex, List<CaseResult> results) throws IOException;
    }

    /** Reports every task once; one that cannot be run is a grader_error. */
    void run(List<Task> tasks, Listener listener) throws IOException;

    /** The name of what keeps the programs apart. */
    String isolation();
}
