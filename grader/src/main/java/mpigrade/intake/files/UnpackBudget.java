package mpigrade.intake.files;

import java.io.IOException;

/** What is left of the limits for one student, or for a class's download. Each student has a budget of their own. */
public final class UnpackBudget {
    public static final int ENTRIES = 100_000;
    public static final long UNPACKED_BYTES = 2L << 30;
    public static final int ARCHIVE_DEPTH = 3;
    public static final int SOURCE_BYTES = 1 << 20;
    public static final int FILES_PER_STUDENT = 2000;
    public static final long BYTES_PER_STUDENT = 16L << 20;
    public static final String SPENT = "past the limit of 2,000 source files and 16 MiB of source for one student";

    static final String TOO_MANY = "it holds more than 100,000 entries";

    /** The most memory that unpacking may need. The strongest usual setting of xz and 7z needs half of it. */
    static final int DECODER_KIBIBYTES = 130 << 10;

    private long entries = ENTRIES;
    private long unpackedBytes = UNPACKED_BYTES;
    private long files;
    private long sourceBytes;
    private long otherFiles;
    private long otherBytes;

    private UnpackBudget(long files, long sourceBytes) {
        this.files = files;
        this.sourceBytes = sourceBytes;
        this.otherFiles = files;
        this.otherBytes = sourceBytes;
    }

    public static UnpackBudget forStudent() {
        return new UnpackBudget(FILES_PER_STUDENT, BYTES_PER_STUDENT);
    }

    public static UnpackBudget forClass() {
        return new UnpackBudget(ENTRIES, UNPACKED_BYTES);
    }

    /** Counts what an archive holds, or refuses it and counts nothing. */
    void unpack(long moreEntries, long moreBytes) throws IOException {
        if (moreEntries > entries) {
            throw new ArchiveRefusal(TOO_MANY);
        }
        if (moreBytes < 0 || moreBytes > unpackedBytes) {
            throw new ArchiveRefusal("it unpacks to more than 2 GiB");
        }
        entries -= moreEntries;
        unpackedBytes -= moreBytes;
    }

    /** Counts one more file with that much source text, if there is room for it. */
    public boolean keep(long bytes) {
        if (files == 0 || bytes > sourceBytes) {
            return false;
        }
        files--;
        sourceBytes -= bytes;
        return true;
    }

    /** The same for a file that is not code. These are counted apart, so that they leave room for every source. */
    boolean keepOther(long bytes) {
        if (otherFiles == 0 || bytes > otherBytes) {
            return false;
        }
        otherFiles--;
        otherBytes -= bytes;
        return true;
    }
}
