package mpigrade.intake;

import org.jspecify.annotations.Nullable;

/**
 * A file that was not graded, but may hold a student's work for an exercise.
 *
 * @param text null if there is none to show, as with an archive that was not opened
 * @param gradable whether it is a program that a person could choose
 */
public record PossibleWork(String path, @Nullable String text, boolean gradable) {}
