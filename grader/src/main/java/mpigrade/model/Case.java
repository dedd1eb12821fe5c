package mpigrade.model;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.util.Blob;
import mpigrade.util.Hashes;
import mpigrade.util.Shell;

/**
 * One run of a program: every input that it gets, and the points that it is worth.
 *
 * @param stdin goes to rank 0
 * @param byLanguage runs whose input takes the place of this one's, for languages that are much faster or slower
 * @param timed its points are for speed
 * @param files the data files, which all runs share
 */
public record Case(
        int ranks,
        double points,
        boolean hidden,
        List<String> arguments,
        String stdin,
        DataFiles files,
        Limits limits,
        RunInput own,
        boolean timed,
        Map<Language, Case> byLanguage) {
    public Case(
            int ranks,
            double points,
            boolean hidden,
            List<String> arguments,
            String stdin,
            DataFiles files,
            Limits limits) {
        this(ranks, points, hidden, arguments, stdin, files, limits, RunInput.NONE, false, Map.of());
    }

    /** A visible run with no input, worth one point. */
    public static Case of(int ranks) {
        return new Case(ranks, 1, false, List.of(), "", DataFiles.NONE, Limits.DEFAULT);
    }

    public Case worth(double newPoints) {
        return new Case(ranks, newPoints, hidden, arguments, stdin, files, limits, own, timed, byLanguage);
    }

    /** The same input, at another rank count. */
    public Case onRanks(int count) {
        return new Case(count, points, hidden, arguments, stdin, files, limits, own, timed, byLanguage);
    }

    public Case withInput(List<String> newArguments, RunInput newOwn) {
        return new Case(ranks, points, hidden, newArguments, stdin, files, limits, newOwn, timed, byLanguage);
    }

    /** The run as a program in that language gets it. */
    public Case in(Language language) {
        Case input = byLanguage.getOrDefault(language, this);
        return new Case(ranks, points, hidden, input.arguments, input.stdin, files, limits, input.own, timed, Map.of());
    }

    /** The run as any program may get it. */
    public Stream<Case> inEachLanguage() {
        return Stream.concat(Stream.of(this), byLanguage.keySet().stream().map(this::in));
    }

    public Blob standardInput() {
        return own.stdin() == null ? Blob.of(stdin) : own.stdin();
    }

    /** What the working folder starts with. The run's own files win over the shared ones. */
    public Map<String, Blob> inputFiles() {
        Map<String, Blob> all = new TreeMap<>();
        files.byPath().forEach((path, bytes) -> all.put(path, Blob.of(bytes)));
        all.putAll(own.files());
        return all;
    }

    /** Changes when any component does. */
    public String fingerprint() {
        return Hashes.sha256(
                ranks + " " + points + " " + hidden + " " + timed,
                Shell.line(arguments),
                Hashes.sha256(stdin),
                files.fingerprint(),
                own.fingerprint(),
                byLanguage.entrySet().stream()
                        .map(other -> other.getKey() + other.getValue().fingerprint())
                        .sorted()
                        .collect(Collectors.joining()),
                limits.seconds() + " " + limits.outputBytes() + " " + limits.memoryMebibytes() + " "
                        + limits.diskMebibytes());
    }
}
