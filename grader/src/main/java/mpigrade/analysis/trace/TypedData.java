package mpigrade.analysis.trace;

import java.util.List;
import mpigrade.analysis.trace.TypeSignature.Stretch;
import mpigrade.model.contents.Contents;
import mpigrade.model.run.Activity;

/** {@code count} items of a type: what a send carries, or what a receive has room for. */
public record TypedData(TypeSignature type, long count) {
    private static final int MOST_STEPS = 10_000;

    public long bytes() {
        return type.bytes() * count;
    }

    public boolean isKnown() {
        return type.isKnown();
    }

    public boolean is(String predefinedType) {
        return type.summary().name().equals(predefinedType);
    }

    /** Whether both hold the same basic values as far as the shorter goes. Raw bytes agree with anything. */
    public boolean agreesWith(TypedData other) {
        if (type.isSameBasicTypeAs(other.type)) {
            return true;
        }
        List<Stretch> mine = type.pattern();
        List<Stretch> theirs = other.type.pattern();
        if (mine.isEmpty() || theirs.isEmpty()) {
            return true;
        }
        long left = Math.min(bytes(), other.bytes());
        int i = 0;
        int j = 0;
        long usedOfMine = 0;
        long usedOfTheirs = 0;
        for (int step = 0; left > 0 && step < MOST_STEPS; step++) {
            Stretch a = mine.get(i);
            Stretch b = theirs.get(j);
            if (a.family().equals("byte") || b.family().equals("byte")) {
                return true;
            }
            if (!a.isLike(b)) {
                return false;
            }
            long common = Math.min(a.count() - usedOfMine, b.count() - usedOfTheirs);
            left -= common * a.bytes();
            usedOfMine = (usedOfMine + common) % a.count();
            usedOfTheirs = (usedOfTheirs + common) % b.count();
            i = usedOfMine == 0 ? (i + 1) % mine.size() : i;
            j = usedOfTheirs == 0 ? (j + 1) % theirs.size() : j;
            if (i + j + usedOfMine + usedOfTheirs == 0) {
                return true; // Both patterns start again, so the rest repeats what has been compared.
            }
        }
        return true;
    }

    Activity.Payload payload(Contents contents) {
        return new Activity.Payload(type.summary(), count, contents);
    }

    @Override
    public String toString() {
        return count + " x " + type.summary().name();
    }
}
