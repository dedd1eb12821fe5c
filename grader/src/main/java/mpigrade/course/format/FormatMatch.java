package mpigrade.course.format;

import java.util.Map;

/**
 * A format found in a line.
 *
 * @param values a Double or a list of them for each field
 * @param exact whether the line has no words or numbers around the format; for a format without words, whether it has
 *     the format's punctuation
 */
public record FormatMatch(Map<String, Object> values, boolean exact) {}
