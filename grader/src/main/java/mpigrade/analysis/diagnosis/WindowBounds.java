package mpigrade.analysis.diagnosis;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.Finding;

/** One-sided calls that reach outside the target's window, or into one whose memory is gone. */
final class WindowBounds {
    private WindowBounds() {}

    static void find(List<Fact> facts, Findings findings) {
        Map<List<Object>, Fact> byMember = new HashMap<>();
        Map<List<Object>, Fact> goneByRank = new HashMap<>();
        Fact.about("window", facts)
                .forEach(window -> byMember.put(List.of(window.text("window"), window.text("member")), window));
        Fact.about("gone", facts).forEach(gone -> goneByRank.put(List.of(gone.text("window"), gone.rank()), gone));
        for (Fact access : Fact.about("access", facts)) {
            Fact window = byMember.get(List.of(access.text("window"), access.text("member")));
            if (window == null) {
                continue;
            }
            long unit = window.number("unit");
            long end = access.number("highest") * unit + access.number("bytes");
            Fact gone = goneByRank.get(List.of(access.text("window"), window.rank()));
            if (access.number("lowest") < 0 || end > window.number("bytes")) {
                findings.add(access.rank(), "outside the window", access.location(), outside(access, window, end));
            } else if (gone != null && mayFollow(access, gone)) {
                findings.add(window.rank(), "window's memory gone", window.location(), gone(access, window, gone));
            }
        }
    }

    /** An access lasts until the next fence. Under a lock, only a barrier between the two shows their order. */
    private static boolean mayFollow(Fact access, Fact gone) {
        return access.is("fences")
                ? access.number("fences") >= gone.number("fences")
                : access.number("barriers") > gone.number("barriers");
    }

    private static Finding outside(Fact access, Fact window, long end) {
        String reach = access.number("lowest") < 0
                ? "uses the displacement " + access.number("lowest")
                : "reaches to byte " + end + " (" + access.number("bytes") + " bytes at the displacement "
                        + access.number("highest") + ", in units of " + window.number("unit") + ")";
        return Finding.error(
                        "outside_window",
                        "Rank " + access.rank() + "'s " + access.call() + " " + reach + " in the window of rank "
                                + window.rank() + ", which was made" + Fact.at(window.location()) + " with "
                                + window.number("bytes") + " bytes.")
                .withHint(
                        "A window's size is in bytes: count * sizeof(element). A displacement counts from 0, in the units that the target gave.");
    }

    private static Finding gone(Fact access, Fact window, Fact gone) {
        String cause = gone.is("stack") ? "a local variable of a function that has returned" : "freed";
        return Finding.error(
                        "window_memory_gone",
                        "The memory of rank " + window.rank() + "'s window is " + cause + ", while rank "
                                + access.rank() + " still uses it in " + access.call() + Fact.at(access.location())
                                + ".")
                .withHint("Keep the memory until MPI_Win_free has returned, or let MPI_Win_allocate provide it.");
    }
}
