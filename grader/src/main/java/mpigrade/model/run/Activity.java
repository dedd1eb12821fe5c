package mpigrade.model.run;

import java.util.List;
import java.util.Map;
import mpigrade.model.Location;
import mpigrade.model.contents.Contents;
import org.jspecify.annotations.Nullable;

/**
 * What the ranks of one run did with MPI, as an exercise's requirements see it. Every rank is a world rank.
 *
 * @param communicators the world first, then those that the program (or its bindings) made
 * @param messages point-to-point messages that were both sent and received, by sender and then in order of sending
 * @param types the derived datatypes that were committed, one entry for each rank that made one
 * @param calls each function that was called: once for the student's calls of it, and once for the course's
 * @param complete false when some calls are absent, as past the cap of the log
 */
public record Activity(
        List<Communicator> communicators,
        List<Message> messages,
        List<Collective> collectives,
        List<Transfer> transfers,
        List<Datatype> types,
        List<Call> calls,
        boolean complete) {

    /**
     * A communicator, the same object for all of its members.
     *
     * @param madeBy "world", "self", or the call without its prefix: "Comm_split", "Comm_dup", "Cart_sub"
     * @param members in the order of their ranks in this communicator
     * @param cart the Cartesian topology, which a duplicate keeps
     */
    public record Communicator(
            int id,
            String madeBy,
            @Nullable Communicator parent,
            List<Integer> members,
            @Nullable Cartesian cart) {
        @Override
        public int hashCode() {
            return id;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Communicator that && id == that.id;
        }
    }

    /** {@code reorder} is what the program allowed, not whether MPI did it. */
    public record Cartesian(List<Integer> dims, List<Boolean> periods, boolean reorder) {}

    /**
     * A predefined or derived datatype.
     *
     * @param kind "predefined", "contiguous", "vector", "indexed", "struct", "subarray" or "darray"; a resized or
     *     duplicated type has the kind of its original
     * @param name "MPI_INT", or a description such as "struct(MPI_INT, MPI_FLOAT)"
     * @param elements how many basic values of each class one item holds. The classes are "int" (any integer type),
     *     "float" (32 bits), "double", "long_double", "char", "bool", "byte" (also packed and pickled data) and "other";
     *     a complex number is two reals
     */
    public record Datatype(String kind, String name, Map<String, Long> elements, long bytes) {}

    /** {@code count} items of a type, and a sample of their values. */
    public record Payload(Datatype type, long count, Contents contents) {
        public Payload(Datatype type, long count) {
            this(type, count, Contents.NOT_RECORDED);
        }
    }

    /**
     * A point-to-point message.
     *
     * @param received what the receive had room for, which may be more than came
     * @param sentAt the index of the sender's call; 0 if the message was not sampled
     * @param receivedAt likewise, of the call that completed the receive
     */
    public record Message(
            int from,
            int to,
            Communicator comm,
            int tag,
            Payload sent,
            Payload received,
            boolean byStudent,
            long sentAt,
            long receivedAt) {}

    /** A function such as "Dims_create", the ranks that called it, and the first place where one did. */
    public record Call(
            String name,
            List<Integer> ranks,
            boolean byStudent,
            @Nullable Location location) {}

    /**
     * A read or a write of a file or of a window.
     *
     * @param kind "read" or "write" for a file; "put", "get" or "accumulate" for a window
     * @param target the rank whose window it is; -1 for a file
     */
    public record Transfer(String name, String kind, int rank, int target, Payload data, boolean byStudent) {}

    /**
     * One collective operation of a whole communicator.
     *
     * @param name the call without its prefix, in its blocking form: "Allreduce" also for MPI_Iallreduce
     * @param carriesData false for a barrier, and where every count is zero
     * @param bytes the most that one rank's arguments describe for one peer
     * @param type the datatype in those arguments
     * @param mostSent the most bytes that one member gives in all; likewise {@code mostReceived}
     */
    public record Collective(
            String name,
            Communicator comm,
            @Nullable Integer root,
            boolean carriesData,
            long bytes,
            Datatype type,
            long mostSent,
            long mostReceived,
            boolean byStudent,
            CollectiveData data) {}
}
