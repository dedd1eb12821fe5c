package mpigrade.analysis.trace;

/** Something that a call begins, and that needs other ranks to finish. */
public sealed interface Operation permits Transfer, Contribution {
    Call call();

    Comm comm();
}
