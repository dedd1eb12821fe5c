package mpigrade.analysis.trace;

import java.util.List;

/**
 * A call that cannot return before other ranks have done their part.
 *
 * @param needs what it completed; or, while it has not returned, what it is waiting for
 * @param choices for MPI_Waitany and its like, the operations of which any one would do; otherwise empty
 */
public record Wait(Call call, List<Operation> needs, List<Operation> choices) {
    /** A poll that returned; or MPI_Waitany and its like, where a request that needs no other rank was among the choices. */
    boolean mayEndAlone() {
        return (call.routine().polls() && call.returned())
                || (choices.isEmpty() && call.routine().takes("indices"));
    }
}
