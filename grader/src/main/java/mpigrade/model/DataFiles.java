package mpigrade.model;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import mpigrade.util.Hashes;
import mpigrade.util.Once;

/** The files in a run's working folder, by path. Their hash is worked out once, since a whole class shares them. */
public final class DataFiles {
    public static final DataFiles NONE = new DataFiles(Map.of());

    private final SortedMap<String, byte[]> byPath;
    private final Supplier<String> fingerprint;

    public DataFiles(Map<String, byte[]> files) {
        byPath = Collections.unmodifiableSortedMap(new TreeMap<>(files));
        fingerprint = new Once<>(() -> Hashes.sha256(byPath.entrySet().stream()
                .map(file -> Hashes.sha256(file.getKey(), Hashes.sha256(file.getValue())))
                .toArray(String[]::new)));
    }

    public SortedMap<String, byte[]> byPath() {
        return byPath;
    }

    public String fingerprint() {
        return fingerprint.get();
    }
}
