package mpigrade.benchmark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.result.CaseResult;
import mpigrade.model.result.Report;
import mpigrade.util.Json;
import org.apache.commons.lang3.StringUtils;

/** How steady and how true the modelled times are, on the programs in scaling/. */
final class ScalingBenchmark {
    private static final Path PROGRAMS = Path.of("src/test/resources/scaling");
    private static final int RUNS = 10;
    private static final int BUSY_PROCESSES = 6;

    /** {@code known} gives the speed-up by arithmetic, or NaN. */
    private record Pattern(String name, IntToDoubleFunction known) {}

    private static final List<Pattern> PATTERNS = List.of(
            new Pattern("balanced", ranks -> ranks),
            new Pattern("unbalanced", ranks -> (ranks + 1) / 2.0),
            new Pattern("serial", ranks -> 1),
            new Pattern("pipelined", ranks -> 64.0 * ranks / (63 + ranks)),
            new Pattern("workers", ranks -> ranks - 1),
            new Pattern("stencil", ranks -> Double.NaN),
            new Pattern("latency", ranks -> Double.NaN),
            new Pattern("hybrid", ranks -> ranks));

    private record Sample(String file, long turns) {}

    private static final List<Sample> SAMPLES = List.of(
            new Sample("scaling.c", 50_000_000),
            new Sample("scaling.py", 6_000_000),
            new Sample("Scaling.java", 100_000_000));

    private final Path folder;

    ScalingBenchmark(Path folder) {
        this.folder = folder;
    }

    Map<String, Callable<String>> rows() {
        Map<String, Callable<String>> rows = new LinkedHashMap<>();
        for (Sample sample : SAMPLES) {
            for (Pattern pattern : PATTERNS) {
                if (sample.file().endsWith(".c") || !pattern.name().equals("hybrid")) {
                    rows.put("model: " + sample.file() + " " + pattern.name(), () -> row(sample, pattern));
                }
            }
        }
        return rows;
    }

    private String row(Sample sample, Pattern pattern) throws Exception {
        List<Double> idle = speedUps(sample, pattern);
        List<Double> busy = besideBusyProcesses(() -> speedUps(sample, pattern));
        double median = median(Stream.concat(idle.stream(), busy.stream()).toList());
        // The hybrid program fills two cores with one rank.
        int fitting = pattern.name().equals("hybrid") ? 1 : 2;
        double againstWall = median(run(sample, pattern, 1, Collections.nCopies(3, fitting), "--jobs=1").stream()
                .map(run -> run.timing().seconds()
                                / Double.parseDouble(run.output().get(0).stdout())
                        - 1)
                .toList());
        // Four times the work, so that each of the 32 ranks has as much as each of the 8.
        double at32 = run(sample, pattern, 4, List.of(1, 32)).get(1).timing().speedUp();
        String peer = sample.file().endsWith(".c") && fitting == 2
                ? "; SMPI %.2f, %.1f"
                        .formatted(
                                simulated(sample, pattern, 1, 1) / simulated(sample, pattern, 1, 8),
                                simulated(sample, pattern, 4, 1) / simulated(sample, pattern, 4, 32))
                : "";
        return "8 ranks %.2f (known %.2f), off by at most %.0f%% idle, %.0f%% busy; wall clock %+.0f%%; 32 ranks %.1f (known %.1f)%s"
                .formatted(
                        median,
                        pattern.known().applyAsDouble(8),
                        farthest(idle, median),
                        farthest(busy, median),
                        100 * againstWall,
                        at32,
                        pattern.known().applyAsDouble(32),
                        peer);
    }

    /** Each from a run on one rank and a run on eight. */
    private List<Double> speedUps(Sample sample, Pattern pattern) throws Exception {
        List<CaseResult> runs = run(
                sample,
                pattern,
                1,
                IntStream.range(0, 2 * RUNS).mapToObj(i -> i % 2 == 0 ? 1 : 8).toList());
        return IntStream.range(0, RUNS)
                .mapToObj(i -> runs.get(2 * i).timing().seconds()
                        / runs.get(2 * i + 1).timing().seconds())
                .toList();
    }

    private List<CaseResult> run(Sample sample, Pattern pattern, int times, List<Integer> ranks, String... options)
            throws Exception {
        Path json = folder.resolve("scaling.json");
        List<Object> command = new ArrayList<>(
                List.of("../grade.sh", "run", PROGRAMS.resolve(sample.file()), "--json", json, "--seconds=60"));
        command.addAll(List.of(
                "--ranks", StringUtils.join(ranks, ","), "--arg", pattern.name(), "--arg", sample.turns() * times));
        command.addAll(List.of(options));
        TimedProcess.of(command, Map.of(), "");
        return Json.MAPPER
                .readValue(json.toFile(), Report.class)
                .students()
                .get(0)
                .exercises()
                .get(0)
                .cases();
    }

    private double simulated(Sample sample, Pattern pattern, int times, int ranks) throws Exception {
        Path program = folder.resolve("simulated");
        TimedProcess.of(List.of("smpicc", "-O2", "-o", program, PROGRAMS.resolve(sample.file())), Map.of(), "");
        String output = TimedProcess.of(
                        List.of(
                                "smpirun",
                                "-np",
                                ranks,
                                "-platform",
                                PROGRAMS.resolve("cluster.xml"),
                                "--cfg=smpi/host-speed:1Gf",
                                "--log=root.thres:critical",
                                program,
                                pattern.name(),
                                sample.turns() * times),
                        Map.of(),
                        "")
                .output();
        return Double.parseDouble(output.lines()
                .filter(line -> line.matches("[\\d.]+"))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(output)));
    }

    private static <T> T besideBusyProcesses(Callable<T> work) throws Exception {
        List<Process> busy = new ArrayList<>();
        try {
            while (busy.size() < BUSY_PROCESSES) {
                busy.add(new ProcessBuilder("timeout", "600", "sh", "-c", "while :; do :; done").start());
            }
            return work.call();
        } finally {
            busy.forEach(Process::destroy);
        }
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    private static double farthest(List<Double> values, double middle) {
        return 100
                * values.stream()
                        .mapToDouble(value -> Math.abs(value / middle - 1))
                        .max()
                        .orElseThrow();
    }
}
