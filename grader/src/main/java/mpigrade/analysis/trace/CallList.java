package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import mpigrade.analysis.trace.PickleMethods.Method;
import mpigrade.model.Location;
import mpigrade.model.run.Activity;
import mpigrade.model.run.Observation;
import mpigrade.model.run.RankRecord.CallSite;
import org.jspecify.annotations.Nullable;

/** Which functions a run called. It is read from the probe's list of call sites, which is whole even where the log is not. */
final class CallList {
    private final Map<String, Activity.Call> calls = new TreeMap<>();

    private CallList() {}

    static List<Activity.Call> of(Observation run) {
        Map<Long, Method> methods =
                PickleMethods.bySite(callsBySite(run), run.ranks().size());
        CallList list = new CallList();
        for (int rank = 0; rank < run.ranks().size(); rank++) {
            for (CallSite site : run.ranks().get(rank).callSites()) {
                Location location = run.lines().atSite(site.site());
                boolean byStudent = run.lines().isStudents(location);
                Method method = methods.get(site.site());
                if (method != null && method.makes(name(site))) {
                    list.add(method.name(), rank, byStudent, location);
                    byStudent &= name(site).equals(method.name());
                }
                list.add(name(site), rank, byStudent, location);
            }
        }
        return List.copyOf(list.calls.values());
    }

    private static Map<Long, Set<String>> callsBySite(Observation run) {
        Map<Long, Set<String>> callsBySite = new HashMap<>();
        run.ranks().stream()
                .flatMap(rank -> rank.callSites().stream())
                .filter(site -> site.site() != 0)
                .forEach(site -> callsBySite
                        .computeIfAbsent(site.site(), absent -> new HashSet<>())
                        .add(name(site)));
        return callsBySite;
    }

    private static String name(CallSite site) {
        return CallTable.routine(site.id()).name();
    }

    private void add(String name, int rank, boolean byStudent, @Nullable Location location) {
        List<Integer> ranks = calls.computeIfAbsent(
                        name + " " + byStudent,
                        absent -> new Activity.Call(name, new ArrayList<>(), byStudent, location))
                .ranks();
        if (!ranks.contains(rank)) {
            ranks.add(rank);
        }
    }
}
