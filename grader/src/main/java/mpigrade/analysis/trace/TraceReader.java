package mpigrade.analysis.trace;

import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import mpigrade.model.run.RankRecord;
import org.jspecify.annotations.Nullable;

/**
 * Reads the ranks' logs in parts, so that a run of any length is checked in bounded memory. It reads some calls of each
 * rank, replays them as far as they go, hands on those that the replay has passed, and forgets them. All that led up to
 * a call is then in its own part or an earlier one. A short run is one part.
 */
public final class TraceReader {
    /** The first part is large, so that most runs have no other. Later ones fit into a processor's cache. */
    private static final int FIRST_PART_CALLS = 20_000;

    private static final int PART_CALLS = 1000;
    private static final int FEWEST_CALLS_A_RANK = 32;

    /** When the replay is this far behind the reading, the program relies on buffering, or has left a receive open. */
    private static final int STRICT_BACKLOG = 200_000;

    private static final int MOST_BACKLOG = 600_000;

    private final List<RankHistory> ranks = new ArrayList<>();
    private final Map<List<Object>, Comm> comms = new LinkedHashMap<>();
    private final MessagePairing pairing = new MessagePairing();
    private final boolean ordered;
    private final int usualRoom;
    private final int[] room;
    private @Nullable NavigableMap<Integer, Replay.Stuck> stuckEarlier;

    public TraceReader(List<RankRecord> records) {
        this(records, PART_CALLS, FEWEST_CALLS_A_RANK);
        Arrays.fill(room, Math.max(usualRoom, FIRST_PART_CALLS / Math.max(1, ranks.size())));
    }

    TraceReader(List<RankRecord> records, int partCalls, int fewestCallsARank) {
        for (RankRecord record : records) {
            int rank = ranks.size();
            ranks.add(
                    unlessDamaged(rank, () -> new RankHistory(rank, records.size(), new RankLog(rank, record), comms)));
        }
        ordered = ranks.stream().noneMatch(rank -> rank.log().state().blind() || Trace.hidesCalls(rank));
        stuckEarlier = ordered ? null : new TreeMap<>();
        usualRoom = Math.max(fewestCallsARank, partCalls / Math.max(1, ranks.size()));
        room = new int[ranks.size()];
        Arrays.fill(room, usualRoom);
    }

    /** Returns the last part. After about {@code mostCalls} it stops, and the trace counts as capped. */
    public Trace read(long mostCalls, Consumer<Trace> earlierParts) {
        while (true) {
            boolean readMore = fill();
            boolean whole = ranks.stream().allMatch(rank -> rank.log().isAllRead());
            long backlog = ranks.stream().mapToLong(RankHistory::backlog).sum();
            if (whole
                    || backlog > MOST_BACKLOG
                    || ranks.stream().mapToLong(rank -> rank.log().count()).sum() > mostCalls) {
                return trace(pairing.pair(ranks, true), !whole);
            }
            pairing.pair(ranks, false);
            Trace trace = trace(true, false);
            if (stuckEarlier == null && backlog > STRICT_BACKLOG) {
                stuckEarlier = Replay.withoutBuffering(trace);
                trace = trace(true, false);
            }
            handOn(trace, earlierParts);
            if (!readMore) {
                Arrays.setAll(
                        room, rank -> Math.max(room[rank], 2 * ranks.get(rank).backlog()));
            }
        }
    }

    private boolean fill() {
        boolean readMore = false;
        for (int index = 0; index < ranks.size(); index++) {
            int rank = index;
            readMore |= unlessDamaged(rank, () -> ranks.get(rank).readUpTo(room[rank]));
        }
        return readMore;
    }

    private void handOn(Trace trace, Consumer<Trace> listener) {
        int[] cut = Replay.firstUnpassedCalls(trace);
        for (int rank = 0; rank < cut.length; rank++) {
            // A rank that makes far more calls than the others, such as a master, gets more room.
            boolean ranOut = cut[rank] == Integer.MAX_VALUE
                    && !ranks.get(rank).log().calls().isEmpty();
            room[rank] =
                    ranOut ? Math.min(2 * room[rank], usualRoom * ranks.size()) : Math.max(usualRoom, room[rank] / 2);
            ranks.get(rank).holdBackFrom(cut[rank]);
        }
        trace.comms().forEach(comm -> comm.holdBackFrom(cut));
        listener.accept(trace);
        ranks.forEach(RankHistory::dropPart);
        trace.comms().forEach(Comm::dropPart);
    }

    private Trace trace(boolean certain, boolean cutShort) {
        return new Trace(
                ranks,
                List.copyOf(comms.values()),
                ordered,
                certain && ranks.stream().noneMatch(rank -> rank.requests().hasUnansweredCancel()),
                cutShort || ranks.stream().anyMatch(rank -> rank.log().state().capped()),
                stuckEarlier);
    }

    private static <T> T unlessDamaged(int rank, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IndexOutOfBoundsException | NegativeArraySizeException | BufferUnderflowException e) {
            throw RankLog.damaged(rank);
        }
    }
}
