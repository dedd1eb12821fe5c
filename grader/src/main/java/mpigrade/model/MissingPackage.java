package mpigrade.model;

/** A program needs a package that the machine lacks. Whether it may is for a person to decide. */
public final class MissingPackage {
    public static final String KIND = "missing_package";

    private MissingPackage() {}

    /** {@code what} is such as "the Python package scipy". */
    public static Finding finding(String what) {
        return Finding.error(KIND, "The program needs " + what + ", which is not on the machine that grades it.")
                .about(what)
                .withHint("If the name is misspelt, mend it, and if it is a file of your own, hand it in too."
                        + " An instructor can install it and grade again, or give a score in the overrides file.");
    }
}
