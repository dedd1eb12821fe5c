package mpigrade.execution.sandbox;

import java.nio.file.Path;
import java.util.List;
import mpigrade.model.Limits;

/** What a sandbox is made for: the toolchain folders that it must see, and its largest run. */
public record SandboxNeeds(List<Path> folders, int ranks, Limits limits) {
    private static final long MEBIBYTE = 1 << 20;

    /** Past this many processes and threads, a run is over its limit. The kernel refuses at twice as many. */
    public int tasks() {
        return (ranks + 1) * Limits.THREADS_PER_RANK;
    }

    /** The kernel's bound on one process: above the limit, so that the grader sees the excess and can name it. */
    long dataBytes() {
        return (Math.max(512, limits.memoryMebibytes()) * 2L + 4L * ranks) * MEBIBYTE;
    }

    long diskBytes() {
        return limits.diskBytes();
    }

    /** MPI keeps a segment of 4 MiB for each rank (16 MiB, hardly touched, in Open MPI 5). */
    long sharedMemoryBytes() {
        return diskBytes() + 16L * ranks * MEBIBYTE;
    }
}
