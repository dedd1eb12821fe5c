package mpigrade.model;

/** What a run can have too much of. */
public enum Limit {
    TIME,
    OUTPUT,
    MEMORY,
    DISK,
    PROCESSES
}
