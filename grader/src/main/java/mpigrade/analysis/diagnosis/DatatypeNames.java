package mpigrade.analysis.diagnosis;

import java.util.Locale;
import java.util.Map;
import mpigrade.analysis.source.ElementType;
import mpigrade.analysis.source.ElementType.Family;
import mpigrade.model.Language;

/** What each language calls MPI's predefined datatypes. */
final class DatatypeNames {
    private static final Map<String, String> IN_JAVA = Map.of(
            "MPI_INT32_T",
            "MPI_INT",
            "MPI_INT64_T",
            "MPI_LONG",
            "MPI_INT16_T",
            "MPI_SHORT",
            "MPI_UINT16_T",
            "MPI_CHAR");
    private static final Map<Integer, String> INTEGERS = Map.of(1, "C_BOOL", 2, "SHORT", 4, "INT", 8, "LONG");
    private static final Map<Integer, String> REALS = Map.of(4, "FLOAT", 8, "DOUBLE", 16, "LONG_DOUBLE");

    private DatatypeNames() {}

    static String spelled(String nameInC, Language language) {
        String name = language == Language.JAVA ? IN_JAVA.getOrDefault(nameInC, nameInC) : nameInC;
        return language == Language.JAVA || language == Language.PYTHON ? name.replace("MPI_", "MPI.") : name;
    }

    static String mend(ElementType holds, Language language) {
        String name = spelled("MPI_" + fitting(holds, language), language);
        return language == Language.PYTHON
                ? "Write " + name + ", or pass the array alone and mpi4py picks the type, or give the array another"
                        + " dtype. Unless told, numpy makes int64 and float64; MPI.INT is int32."
                : "Write " + name + ", on the sender and the receiver alike, or change the variable's type.";
    }

    private static String fitting(ElementType holds, Language language) {
        boolean complex = holds.name().toLowerCase(Locale.ROOT).contains("complex");
        boolean isDouble = holds.bytes() == 8;
        if (language == Language.FORTRAN) {
            return holds.family() == Family.INTEGER
                    ? (holds.name().equals("logical")
                            ? "LOGICAL"
                            : "INTEGER" + (holds.bytes() == 4 ? "" : holds.bytes()))
                    : complex ? (isDouble ? "DOUBLE_COMPLEX" : "COMPLEX") : isDouble ? "DOUBLE_PRECISION" : "REAL";
        }
        if (holds.family() == Family.REAL) {
            String real = REALS.getOrDefault(holds.bytes(), "DOUBLE");
            return complex ? "C_" + real + "_COMPLEX" : real;
        }
        String integer = holds.name().contains("long long") ? "LONG_LONG" : INTEGERS.getOrDefault(holds.bytes(), "INT");
        return holds.name().matches(".*unsigned.*|uint.*") ? ("UNSIGNED_" + integer).replace("_INT", "") : integer;
    }
}
