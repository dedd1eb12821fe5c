package mpigrade.analysis.diagnosis;

import java.util.Arrays;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Call;
import mpigrade.analysis.trace.RankHistory;
import mpigrade.analysis.trace.Routine;
import org.jspecify.annotations.Nullable;

/** An MPI error class in a student's words. {@code fault} continues "Rank 3 called MPI_Send ...". */
record ErrorExplanation(String fault, @Nullable String hint) {
    static ErrorExplanation of(String error, RankHistory history, @Nullable Call call) {
        int size = call == null ? 0 : history.comms().size(call);
        String range = size == 0
                ? ""
                : ", but the communicator has only " + (size == 1 ? "rank 0" : "ranks 0 to " + (size - 1));
        ErrorExplanation misused =
                call != null && error.matches("MPI_ERR_(ARG|BUFFER)") ? misusedBuffer(history, call) : null;
        return misused != null
                ? misused
                : switch (error) {
                    case "MPI_ERR_RANK" ->
                        new ErrorExplanation(
                                "with " + wrong(call, "rank", size, "peer", "source") + range,
                                "Ranks count from 0, within the communicator of the call. In a ring, the neighbours are"
                                        + " (rank + 1) % size and (rank - 1 + size) % size.");
                    case "MPI_ERR_ROOT" ->
                        new ErrorExplanation(
                                "with " + wrong(call, "root", size, "root") + range,
                                "The root is a rank of the call's communicator, the same on every member.");
                    case "MPI_ERR_COUNT" ->
                        new ErrorExplanation(
                                "with " + wrong(call, "count", Integer.MAX_VALUE, "count", "sendcount", "recvcount"),
                                "A count is the number of elements, and cannot be negative.");
                    case "MPI_ERR_TAG" ->
                        new ErrorExplanation(
                                "with " + wrong(call, "tag", Integer.MAX_VALUE, "tag", "recvtag"),
                                "A tag cannot be negative, and only a receive may use MPI_ANY_TAG.");
                    case "MPI_ERR_COMM" ->
                        new ErrorExplanation(
                                call != null && history.log().is(call.value("comm"), "MPI_COMM_NULL")
                                        ? "with MPI_COMM_NULL as the communicator"
                                        : "with a communicator that is not valid for it",
                                "A communicator is gone once it is freed, and a rank that a split or a grid leaves out gets"
                                        + " MPI_COMM_NULL.");
                    case "MPI_ERR_TYPE" ->
                        new ErrorExplanation(
                                call != null && history.types().isFreedIn(call)
                                        ? "with a datatype that it had freed"
                                        : "with a datatype that is not valid",
                                "A derived type must be made and committed before its use, and freed only after it.");
                    case "MPI_ERR_OP" ->
                        new ErrorExplanation(
                                "with an operator that is not valid for the datatype",
                                "Predefined operators work only on predefined types; bitwise and logical ones only on integers.");
                    case "MPI_ERR_BUFFER" ->
                        new ErrorExplanation(
                                "with a buffer that is not valid",
                                "Pass the address of the data. A buffered send also needs room from MPI_Buffer_attach.");
                    case "MPI_ERR_REQUEST" ->
                        new ErrorExplanation(
                                "with a request that is not valid", "Use only requests that a call has filled in.");
                    case "MPI_ERR_TRUNCATE" ->
                        new ErrorExplanation(
                                "with too little room for the data that came", MessageFaults.TRUNCATION_HINT);
                    case "MPI_ERR_TOPOLOGY" ->
                        new ErrorExplanation(
                                "on a communicator without the topology that it needs",
                                "Pass the communicator that MPI_Cart_create returned.");
                    case "MPI_ERR_DIMS" ->
                        new ErrorExplanation(
                                "with dimensions that do not fit", "Set the entries to 0 before MPI_Dims_create.");
                    case "MPI_ERR_RMA_SYNC" ->
                        new ErrorExplanation(
                                "at a time when the window's fences and locks do not allow it", WindowFaults.HINT);
                    case "MPI_ERR_RMA_RANGE", "MPI_ERR_DISP" ->
                        new ErrorExplanation(
                                "with a displacement that does not fit the window",
                                "A displacement counts from 0, in the units given when the window was made.");
                    case "MPI_ERR_WIN" ->
                        new ErrorExplanation("with a window that is not valid", "A window is gone once it is freed.");
                    default ->
                        new ErrorExplanation(
                                "with an argument that MPI refused (" + error + ")",
                                call != null && call.routine().kind() == Routine.Kind.NEW_TYPE
                                        ? "No count or block length may be negative, and a subarray must lie inside its array."
                                        : null);
                };
    }

    /** MPI_IN_PLACE where it is not allowed, or missing where it is needed. */
    private static @Nullable ErrorExplanation misusedBuffer(RankHistory history, Call call) {
        boolean scatters = call.routine().blockingName().startsWith("Scatter");
        String allowed = scatters ? "recvbuffer" : "sendbuffer";
        String side = scatters ? "receive" : "send";
        if (Stream.of("buffer", "sendbuffer", "recvbuffer")
                .anyMatch(name -> !name.equals(allowed) && isInPlace(history, call, name))) {
            return new ErrorExplanation(
                    "with MPI_IN_PLACE for the wrong buffer",
                    call.has("buffer")
                            ? "This call has only one buffer: pass the data."
                            : "In this call, MPI_IN_PLACE stands for the " + side
                                    + " buffer, and the data is in the other.");
        }
        if (call.has("root") && isInPlace(history, call, allowed)) {
            return new ErrorExplanation(
                    "with MPI_IN_PLACE, which only the root may pass",
                    "The other ranks pass their own data as the " + side
                            + " buffer, as in rank == root ? MPI_IN_PLACE : data.");
        }
        return call.has("sendbuffer")
                        && call.has("recvbuffer")
                        && call.value("sendbuffer") != 0
                        && call.value("sendbuffer") == call.value("recvbuffer")
                ? new ErrorExplanation(
                        "with the same buffer to send from and to receive into",
                        "Use two buffers, or pass MPI_IN_PLACE as the " + side + " buffer"
                                + (call.has("root") ? " on the root." : "."))
                : null;
    }

    private static boolean isInPlace(RankHistory history, Call call, String buffer) {
        return call.has(buffer) && history.log().is(call.value(buffer), "MPI_IN_PLACE");
    }

    private static String wrong(@Nullable Call call, String noun, int limit, String... arguments) {
        return Stream.of(arguments)
                .flatMapToLong(argument -> Arrays.stream(call == null ? new long[0] : call.values(argument)))
                .filter(value -> value < 0 || value >= limit)
                .mapToObj(value -> "the " + noun + " " + value)
                .findFirst()
                .orElse("a " + noun + " that is not valid");
    }
}
