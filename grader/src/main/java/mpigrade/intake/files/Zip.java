package mpigrade.intake.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.UnicodePathExtraField;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.input.ChecksumInputStream;

/** Reads a zip archive. Its directory says what it holds, so most refusals come before anything is unpacked. */
final class Zip {
    private Zip() {}

    static void read(Path archive, UnpackBudget budget, ArchiveContents contents) throws IOException {
        try (DirectoryGuard channel = new DirectoryGuard(Files.newByteChannel(archive));
                ZipFile zip = ZipFile.builder()
                        .setSeekableByteChannel(channel)
                        .setIgnoreLocalFileHeader(true)
                        .get()) {
            channel.guarding = false;
            List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
            long declared = 0;
            for (ZipArchiveEntry entry : entries) {
                declared += Math.min(entry.getSize(), UnpackBudget.UNPACKED_BYTES + 1);
            }
            budget.unpack(entries.size(), declared);
            for (ZipArchiveEntry entry : entries) {
                contents.add(
                        name(entry),
                        entry.isDirectory(),
                        !entry.isUnixSymlink(),
                        entry.getSize(),
                        () -> open(zip, entry));
            }
        }
    }

    /** A name that is not UTF-8 is in the zip format's own code page; as question marks, two students could merge. */
    private static String name(ZipArchiveEntry entry) {
        if (entry.getExtraField(UnicodePathExtraField.UPATH_ID) instanceof UnicodePathExtraField unicode) {
            return new String(unicode.getUnicodeName(), UTF_8);
        }
        String name = new String(entry.getRawName(), UTF_8);
        return name.contains("\uFFFD") ? new String(entry.getRawName(), Charset.forName("IBM437")) : name;
    }

    private static InputStream open(ZipFile zip, ZipArchiveEntry entry) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new ArchiveRefusal("it is encrypted");
        }
        if (!List.of(0, 8, 9, 12).contains(entry.getMethod())) {
            throw new ArchiveRefusal("it is compressed by a method other than deflate or bzip2");
        }
        return ChecksumInputStream.builder()
                .setInputStream(zip.getInputStream(entry))
                .setChecksum(new CRC32())
                .setExpectedChecksumValue(entry.getCrc())
                .get();
    }

    /** The library loads the whole directory before it can be counted, with at most five reads an entry. */
    private static final class DirectoryGuard extends FilterSeekableByteChannel<SeekableByteChannel> {
        private static final int READS = 6 * UnpackBudget.ENTRIES;
        private static final int BYTES = 640 * UnpackBudget.ENTRIES;

        private boolean guarding = true;
        private long reads;
        private long bytes;

        DirectoryGuard(SeekableByteChannel channel) {
            super(channel);
        }

        @Override
        public int read(ByteBuffer target) throws IOException {
            bytes += target.remaining();
            if (guarding && (++reads > READS || bytes > BYTES)) {
                throw new ArchiveRefusal(UnpackBudget.TOO_MANY);
            }
            return super.read(target);
        }
    }
}
