package mpigrade.model.run;

import java.nio.ByteBuffer;

/** Headers as the starter and the probe would leave them (see record.h). */
@SuppressWarnings("EnumOrdinal") // The header holds the phase as its position.
public final class RankStates {
    private RankStates() {}

    public static RankState of(RankState.Phase phase, boolean ended) {
        ByteBuffer header = ByteBuffer.allocate(RankState.BYTES);
        header.putLong(RankState.Word.STARTED.offset(), 1)
                .putLong(RankState.Word.ENDED.offset(), ended ? 1 : 0)
                .putLong(RankState.Word.PHASE.offset(), phase.ordinal());
        return new RankState(header);
    }
}
