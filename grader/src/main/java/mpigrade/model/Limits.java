package mpigrade.model;

/** What one run may use. Output and memory count per rank; disk is for the whole run. */
public record Limits(double seconds, int outputBytes, int memoryMebibytes, int diskMebibytes) {
    public static final Limits DEFAULT = new Limits(10, 1 << 20, 512);
    public static final int MOST_RANKS = 512;
    public static final int DISK_MEBIBYTES = 64;
    public static final int MOST_OUTPUT_MEBIBYTES = 1024;
    public static final int MOST_FILES = 20_000;
    public static final int THREADS_PER_RANK = 64;

    public Limits(double seconds, int outputBytes, int memoryMebibytes) {
        this(seconds, outputBytes, memoryMebibytes, DISK_MEBIBYTES);
    }

    public long diskBytes() {
        return (long) diskMebibytes << 20;
    }
}
