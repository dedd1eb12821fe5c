package mpigrade.execution.launch;

import java.util.List;

/**
 * Which of a run's files are wanted afterwards, and where all that is large is kept.
 *
 * @param files are removed before the run, unless they are its input, so that only the program can have made them
 * @param allFiles whether every file in the working folder is wanted too
 */
public record OutputRequest(List<String> files, boolean allFiles, Spool spool) {}
