package mpigrade.analysis.source;

/**
 * What the source says of a variable.
 *
 * @param bytes of the whole variable; -1 where that is not certain
 */
public record Declaration(ElementType type, long bytes, boolean scalar) {
    public static final Declaration UNKNOWN = new Declaration(ElementType.UNKNOWN, -1, false);
}
