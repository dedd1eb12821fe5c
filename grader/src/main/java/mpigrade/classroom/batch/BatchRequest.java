package mpigrade.classroom.batch;

import java.nio.file.Path;
import java.util.List;
import mpigrade.classroom.gradebook.Gradebook;
import mpigrade.grading.Selection;
import org.jspecify.annotations.Nullable;

/**
 * What an instructor asked of a batch.
 *
 * @param overrides null for the file that was given before, or else overrides.csv in the output folder
 * @param times the file of hand-in times, which is remembered in the same way
 * @param students the only ones to run; empty for all
 * @param force run again what is stored
 */
public record BatchRequest(
        Path source,
        Selection selection,
        @Nullable Path overrides,
        @Nullable Path times,
        @Nullable Gradebook gradebook,
        List<String> students,
        boolean force) {}
