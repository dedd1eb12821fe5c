package mpigrade.intake;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import mpigrade.intake.lms.Attempt;
import org.jspecify.annotations.Nullable;

/**
 * All that one student, or one group, handed in.
 *
 * @param id unique in the class: the folder's name, or the name and the LMS's id
 * @param lmsId the key into the LMS's worksheet or gradebook
 * @param feedbackPrefix for Moodle, what stands before a file's name in the zip that uploads feedback
 * @param files where each source, header and small other file lies on disk, by the path that the student would know it by
 * @param skipped the entries that are not code, or were not read; one that {@code mayHideWork} turns missing into needs_review
 * @param doubt a sentence that says why a person must look before anything is graded
 * @param namedFiles those of {@code files} that the user named one by one
 * @param siblings the files beside the named ones, which may serve as helpers or data but are not graded
 * @param attempt null if the download does not tell one hand-in of a student's from another
 */
public record HandIn(
        String id,
        String name,
        @Nullable String lmsId,
        boolean late,
        @Nullable String feedbackPrefix,
        SortedMap<String, Path> files,
        List<Skipped> skipped,
        @Nullable String doubt,
        Set<String> namedFiles,
        SortedMap<String, Path> siblings,
        @Nullable Attempt attempt) {

    public static final Comparator<HandIn> BY_ID =
            Comparator.comparing(HandIn::id, String.CASE_INSENSITIVE_ORDER).thenComparing(HandIn::id);

    public HandIn(
            String id,
            String name,
            @Nullable String lmsId,
            boolean late,
            @Nullable String feedbackPrefix,
            SortedMap<String, Path> files,
            List<Skipped> skipped) {
        this(id, name, lmsId, late, feedbackPrefix, files, skipped, null, Set.of(), Collections.emptySortedMap(), null);
    }

    /** An entry that is not graded, and why. */
    public record Skipped(String path, String reason, boolean mayHideWork) {}
}
