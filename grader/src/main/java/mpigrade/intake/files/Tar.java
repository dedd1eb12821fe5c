package mpigrade.intake.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Reads a tar archive. It has no directory, so each entry is counted as its header goes by. */
final class Tar {
    private Tar() {}

    static void read(InputStream in, UnpackBudget budget, ArchiveContents contents) throws IOException {
        HeaderGuard guard = new HeaderGuard(in, budget);
        try (TarArchiveInputStream tar = new TarArchiveInputStream(guard, UTF_8.name())) {
            TarArchiveEntry entry = guard.next(tar);
            if (entry == null) {
                throw new IOException("no tar header");
            }
            for (; entry != null; entry = guard.next(tar)) {
                if (!entry.isCheckSumOK()) {
                    throw new IOException("damaged tar header");
                }
                budget.unpack(1, entry.getRealSize());
                boolean regular = !entry.isLink() && !entry.isSymbolicLink() && !entry.isFIFO();
                contents.add(
                        entry.getName(),
                        entry.isDirectory(),
                        regular && !entry.isCharacterDevice() && !entry.isBlockDevice(),
                        entry.getRealSize(),
                        () -> CloseShieldInputStream.wrap(tar));
                IOUtils.consume(tar);
            }
            // The checksum of a compressed stream is at its very end.
            IOUtils.skip(in, HeaderGuard.BYTES);
        }
    }

    /** The library keeps long names and attributes in memory, however large they say that they are. */
    private static final class HeaderGuard extends ProxyInputStream {
        static final int BYTES = 1 << 16;

        private final UnpackBudget budget;
        private boolean guarding;
        private long bytes;

        HeaderGuard(InputStream in, UnpackBudget budget) {
            super(in);
            this.budget = budget;
        }

        TarArchiveEntry next(TarArchiveInputStream tar) throws IOException {
            guarding = true;
            bytes = 0;
            TarArchiveEntry entry = tar.getNextEntry();
            guarding = false;
            budget.unpack(0, bytes);
            return entry;
        }

        @Override
        protected void afterRead(int count) throws IOException {
            bytes += Math.max(0, count);
            if (guarding && bytes > BYTES) {
                throw new ArchiveRefusal("it has a header of more than 64 KiB");
            }
        }
    }
}
