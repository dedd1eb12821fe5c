package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Call;
import mpigrade.model.Finding;
import mpigrade.model.Location;
import mpigrade.model.run.SourceLines;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** Gathers findings, so that one fault at one line is said once, however many ranks and calls show it. */
final class Findings {
    private static final int MOST = 5;

    private record Entry(int rank, Finding finding, SortedSet<Integer> ranks) {}

    private final SourceLines sourceLines;
    private final Set<String> tolerated;
    private final Map<List<Object>, Entry> entries = new LinkedHashMap<>();

    /** Faults of the {@code tolerated} kinds are listed, but do not keep the search for others from going on. */
    Findings(SourceLines sourceLines, Set<String> tolerated) {
        this.tolerated = tolerated;
        this.sourceLines = sourceLines;
    }

    /** {@code subject} names the mistake without the numbers of this run. */
    void add(Call call, String subject, Supplier<Finding> finding) {
        add(
                call.rank(),
                List.of(subject, call.site()),
                () -> finding.get().about(subject).at(sourceLines.atSite(call.site())));
    }

    void add(int rank, String subject, @Nullable Location location, Finding finding) {
        add(
                rank,
                List.of(subject, String.valueOf(location)),
                () -> finding.about(subject).at(location));
    }

    private void add(int rank, List<Object> key, Supplier<Finding> finding) {
        if (entries.containsKey(key) || untolerated().count() < MOST) {
            entries.computeIfAbsent(key, absent -> new Entry(rank, finding.get(), new TreeSet<>()))
                    .ranks()
                    .add(rank);
        }
    }

    private Stream<Entry> untolerated() {
        return entries.values().stream()
                .filter(entry -> !tolerates(entry.finding().kind()));
    }

    boolean tolerates(String kind) {
        return tolerated.contains(kind);
    }

    boolean has(String kind) {
        return entries.values().stream()
                .anyMatch(entry -> entry.finding().kind().equals(kind));
    }

    /** " at ring.c:12", or nothing. */
    String where(Call call) {
        Location location = sourceLines.atSite(call.site());
        return location == null ? "" : " at " + location;
    }

    SourceLines sourceLines() {
        return sourceLines;
    }

    /** Whether there is no fault that fails the run. */
    boolean isEmpty() {
        return untolerated().findAny().isEmpty();
    }

    List<Finding> list() {
        List<Finding> findings = new ArrayList<>();
        for (Entry entry : entries.values()) {
            List<Integer> others =
                    entry.ranks().stream().filter(rank -> rank != entry.rank()).toList();
            Finding finding = entry.finding().onRanks(List.copyOf(entry.ranks()));
            String also = (finding.message().contains("\n") ? "\n" : " ") + "The same happens on ";
            findings.add(others.isEmpty() ? finding : finding.adding(also + Words.ranks(others) + "."));
        }
        return findings;
    }
}
