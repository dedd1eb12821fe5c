package mpigrade.model.result;

import org.jspecify.annotations.Nullable;

/**
 * A file that may hold the work for an exercise.
 *
 * @param sha256 the hash of its text; null if it has none that can be shown, as with an archive that was not opened
 * @param gradable whether it can be chosen in the overrides file; a notebook cannot be built, and needs a score
 */
public record CandidateFile(String path, @Nullable String sha256, boolean gradable) {}
