package mpigrade.grading.slurm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mpigrade.execution.toolchain.Commands;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** What Slurm gave this task. Not every site enforces it. */
record Allocation(long jobId, int cores, long mebibytes) {
    static final long ALL_MEMORY = Long.MAX_VALUE;

    static Allocation of(Map<String, String> environment) {
        int cores = NumberUtils.toInt(environment.get("SLURM_CPUS_ON_NODE"), Integer.MAX_VALUE);
        long perCore = NumberUtils.toLong(environment.get("SLURM_MEM_PER_CPU"));
        long mebibytes = NumberUtils.toLong(environment.get("SLURM_MEM_PER_NODE"), perCore * cores);
        return new Allocation(
                NumberUtils.toLong(environment.get("SLURM_JOB_ID")), cores, mebibytes > 0 ? mebibytes : ALL_MEMORY);
    }

    /** Binds this process, and so all that it starts, unless Slurm has. The scheduler then counts only those cores. */
    void keepToCores() throws IOException {
        String status = Files.readString(Path.of("/proc/self/status"));
        List<Integer> usable = parseCores(StringUtils.substringBetween(status, "Cpus_allowed_list:", "\n"));
        if (usable.size() > cores) {
            String chosen = choose(usable).stream().map(String::valueOf).collect(Collectors.joining(","));
            String self = "" + ProcessHandle.current().pid();
            Commands.output(List.of("taskset", "--all-tasks", "--cpu-list", "--pid", chosen, self));
        }
    }

    /** An array's tasks mostly have consecutive job ids, and so take different cores. */
    List<Integer> choose(List<Integer> usable) {
        return IntStream.range(0, cores)
                .mapToObj(offset -> usable.get(Math.floorMod(jobId * cores + offset, usable.size())))
                .toList();
    }

    /** From a list such as "0-3,8". */
    static List<Integer> parseCores(String list) {
        return Arrays.stream(list.strip().split(",", -1))
                .map(span -> span.split("-", -1))
                .flatMap(ends -> IntStream.rangeClosed(
                                Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1]))
                        .boxed())
                .toList();
    }
}
