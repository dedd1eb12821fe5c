package mpigrade.intake.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import mpigrade.util.GraderException;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.tukaani.xz.XZInputStream;

/** Unpacks zip, 7z and tar archives, whole or not at all, within one budget. */
public final class Archives {
    private final UnpackFolder scratch;
    private final UnpackBudget budget;
    private final Predicate<String> alsoNeeded;

    /** Code, small files and inner archives are always written out; {@code alsoNeeded} picks more files by name. */
    public Archives(UnpackFolder scratch, UnpackBudget budget, Predicate<String> alsoNeeded) {
        this.scratch = scratch;
        this.budget = budget;
        this.alsoNeeded = alsoNeeded;
    }

    public List<Entry> unpack(Path archive) throws ArchiveRefusal {
        ArchiveContents contents = new ArchiveContents(scratch, budget, alsoNeeded);
        // The first bytes decide, because browsers unzip a ".tar.gz" and students rename archives.
        try (InputStream in = new BufferedInputStream(Files.newInputStream(archive))) {
            in.mark(4);
            String start = new String(in.readNBytes(4), ISO_8859_1);
            in.reset();
            if (start.equals("PK\3\4") || start.equals("PK\5\6")) {
                Zip.read(archive, budget, contents);
            } else if (start.equals("7z\274\257")) {
                SevenZip.read(archive, budget, contents);
            } else if (start.equals("\3757zX")) {
                Tar.read(new XZInputStream(in, UnpackBudget.DECODER_KIBIBYTES), budget, contents);
            } else if (start.startsWith("\37\213")) {
                Tar.read(new GZIPInputStream(in, 1 << 16), budget, contents);
            } else {
                Tar.read(start.startsWith("BZh") ? new BZip2CompressorInputStream(in, true) : in, budget, contents);
            }
            return contents.entries();
        } catch (GraderException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw ArchiveRefusal.behind(e);
        }
    }

    /** Frees the room that an inner archive takes, once it has been dealt with. */
    public void discard(Path archive) {
        scratch.discard(archive);
    }
}
