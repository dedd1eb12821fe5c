package mpigrade.classroom.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import mpigrade.execution.sandbox.Scratch;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.intake.lms.Attempt;
import mpigrade.util.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * What a results folder remembers of one hand-in.
 *
 * @param source the class folder or download that it last came in
 * @param version tells it from the student's other sources; see {@link HandInFiles#version}
 * @param checksum of all that is in its zip
 * @param zip where its files are kept, from the roster's folder
 * @param worksheetTime when it was handed in, as a Moodle worksheet wrote it
 */
record KeptHandIn(
        String id,
        String name,
        @Nullable String lmsId,
        Format format,
        boolean late,
        @Nullable String feedbackPrefix,
        @Nullable String doubt,
        List<HandIn.Skipped> skipped,
        @Nullable Attempt attempt,
        String source,
        String version,
        String checksum,
        String zip,
        @Nullable String worksheetTime) {

    static KeptHandIn of(HandIn handIn, HandInFiles files, Format format, String source) {
        String version = files.version();
        return new KeptHandIn(
                handIn.id(),
                handIn.name(),
                handIn.lmsId(),
                format,
                handIn.late(),
                handIn.feedbackPrefix(),
                handIn.doubt(),
                files.skipped(),
                handIn.attempt(),
                source,
                version,
                files.checksum(),
                "versions/" + FileNames.safe(handIn.id()) + "-" + version + ".zip",
                null);
    }

    KeptHandIn handedInAt(@Nullable String time) {
        return new KeptHandIn(
                id,
                name,
                lmsId,
                format,
                late,
                feedbackPrefix,
                doubt,
                skipped,
                attempt,
                source,
                version,
                checksum,
                zip,
                time);
    }

    /** The same sources handed in again are one version, but where the LMS numbers them, another hand-in. */
    boolean isSameAs(KeptHandIn other) {
        return version.equals(other.version) && Objects.equals(attempt, other.attempt);
    }

    /** Only if the two downloads say so themselves. */
    boolean isLaterThan(KeptHandIn other) {
        return format == other.format
                && attempt != null
                && other.attempt != null
                && attempt.number() > other.attempt.number();
    }

    HandIn restore(Path folder, Scratch scratch) throws IOException {
        SortedMap<String, Path> paths = HandInFiles.unzip(folder.resolve(zip), scratch.newFolder("kept"));
        return new HandIn(
                id, name, lmsId, late, feedbackPrefix, paths, skipped, doubt, Set.of(), new TreeMap<>(), attempt);
    }
}
