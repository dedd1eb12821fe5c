package mpigrade.execution.sandbox;

import mpigrade.model.Limit;
import org.jspecify.annotations.Nullable;

/**
 * How a command in a sandbox ended.
 *
 * @param output the head of all that it printed
 * @param exceeded the limit at which it was stopped, if any
 */
public record Outcome(int status, String output, @Nullable Limit exceeded) {}
