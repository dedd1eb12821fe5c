package mpigrade.intake.files;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.compress.PasswordRequiredException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.io.input.CloseShieldInputStream;

/** Reads a 7z archive. Like a zip, it has a directory, so its size is known before anything is unpacked. */
final class SevenZip {
    /** An archive made on Unix keeps each file's mode in the upper half of its attributes. */
    private static final int UNIX_MODE_SHIFT = 16;

    private SevenZip() {}

    static void read(Path archive, UnpackBudget budget, ArchiveContents contents) throws IOException {
        try (SevenZFile sevenZ = SevenZFile.builder()
                .setPath(archive)
                .setMaxMemoryLimitKiB(UnpackBudget.DECODER_KIBIBYTES)
                .get()) {
            long count = 0;
            long declared = 0;
            for (SevenZArchiveEntry entry : sevenZ.getEntries()) {
                count++;
                declared += Math.min(entry.getSize(), UnpackBudget.UNPACKED_BYTES + 1);
            }
            budget.unpack(count, declared);
            for (SevenZArchiveEntry entry : sevenZ.getEntries()) {
                int type = (entry.getWindowsAttributes() >> UNIX_MODE_SHIFT) & UnixStat.FILE_TYPE_FLAG;
                contents.add(
                        entry.getName(),
                        entry.isDirectory(),
                        type != UnixStat.LINK_FLAG,
                        entry.getSize(),
                        () -> CloseShieldInputStream.wrap(sevenZ.getInputStream(entry)));
            }
        } catch (PasswordRequiredException e) {
            throw new ArchiveRefusal("it is encrypted");
        }
    }
}
