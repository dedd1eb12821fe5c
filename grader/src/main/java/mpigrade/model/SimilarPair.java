package mpigrade.model;

import java.util.List;

/**
 * Two students' programs for one exercise that are alike beyond what the course gave them.
 *
 * @param percent how much of the shorter program's own code is in the other too
 */
public record SimilarPair(String exercise, int percent, Side first, Side second) {
    /** The kind of the notice that reports a pair. */
    public static final String NOTICE = "similar_work";

    /** {@code lines} are those of the student's program that have a match in the other. */
    public record Side(String student, List<Location> lines) {}
}
