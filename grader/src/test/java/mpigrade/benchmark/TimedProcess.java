package mpigrade.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** One whole process, from its start to its end. */
record TimedProcess(double seconds, long peakMegabytes, String output) {
    static TimedProcess of(List<?> command, Map<String, String> environment, String input)
            throws IOException, InterruptedException {
        Path output = Files.createTempFile("benchmark", ".txt");
        ProcessBuilder builder = new ProcessBuilder(
                        command.stream().map(Object::toString).toList())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        long start = System.nanoTime();
        Process process = builder.start();
        try (Writer in = process.outputWriter(UTF_8)) {
            in.write(input);
        }
        long peak = 0;
        while (!process.waitFor(100, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakBytes(process));
        }
        TimedProcess timing = new TimedProcess(
                (System.nanoTime() - start) / 1e9, peak / 1_000_000, Files.readString(output, ISO_8859_1));
        Files.delete(output);
        if (process.exitValue() > 1) {
            throw new IllegalStateException(command + " failed:\n" + timing.output());
        }
        return timing;
    }

    static TimedProcess median(int runs, Callable<TimedProcess> run) throws Exception {
        List<TimedProcess> timings = new ArrayList<>();
        while (timings.size() < runs) {
            timings.add(run.call());
        }
        timings.sort(Comparator.comparingDouble(TimedProcess::seconds));
        return timings.get(runs / 2);
    }

    private static long peakBytes(Process process) {
        try {
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            return 1024
                    * NumberUtils.toLong(StringUtils.getDigits(StringUtils.substringBetween(status, "VmHWM:", "\n")));
        } catch (IOException ended) {
            return 0;
        }
    }
}
