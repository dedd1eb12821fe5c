package mpigrade.analysis.diagnosis;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import mpigrade.analysis.source.Code;
import mpigrade.analysis.source.ElementType;
import mpigrade.analysis.source.ElementType.Family;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.util.Words;
import org.jspecify.annotations.Nullable;

/** Buffers that are not what their call says: not the data at all, of another type, or too short. */
final class BufferFit {
    static final String WRONG_TYPE = "wrong_element_type";

    private static final String ROWS_HINT = "Rows that are allocated one by one do not lie side by side. Allocate one"
            + " block of rows * columns values and index it as [row * columns + column], or send each row by itself.";

    private BufferFit() {}

    static void find(List<GivenBuffer> buffers, Sources sources, Findings findings) {
        for (GivenBuffer buffer : buffers) {
            // Displacements in bytes may lead from the first variable to others, of any type.
            boolean mayLeadElsewhere = buffer.fact().is("byAddress");
            Finding finding = mayLeadElsewhere ? null : notTheData(buffer);
            if (finding == null
                    && buffer.holds().family() == Family.UNKNOWN
                    && !buffer.holds().name().isEmpty()) {
                finding = StructFit.check(buffer, sources);
            } else if (finding == null && !mayLeadElsewhere && buffer.holds().clashesWith(buffer.named())) {
                finding = isMereStorage(buffer, buffers) ? null : wrongType(buffer);
            }
            add(buffer, finding, findings);
            if ((finding == null || findings.tolerates(finding.kind())) && isTooShort(buffer)) {
                add(buffer, tooShort(buffer, sources), findings);
            }
        }
    }

    private static void add(GivenBuffer buffer, @Nullable Finding finding, Findings findings) {
        if (finding != null) {
            findings.add(
                    buffer.fact().rank(),
                    finding.kind().replace('_', ' '),
                    buffer.fact().location(),
                    finding);
        }
    }

    private static @Nullable Finding notTheData(GivenBuffer buffer) {
        String variable = buffer.expression().replaceFirst("^&", "");
        Family family = buffer.holds().family();
        if (family == Family.CONTAINER) {
            return wrongBuffer(buffer, "the " + buffer.holds().name() + " object itself, whose values lie elsewhere")
                    .withHint(
                            "Pass the values, as in " + Code.variableIn(variable) + ".data(), and resize the receiver's"
                                    + " to their number first. Containers inside a container must be flattened into one vector.");
        }
        if (family != Family.POINTER || maySendAddresses(buffer)) {
            return null;
        }
        return buffer.expression().matches("&\\s*[\\w.>-]+")
                ? wrongBuffer(buffer, "the address of a pointer, and not of the values that it points to")
                        .withHint("Leave out the &: " + variable
                                + " is already an address. An array that is a function's parameter is a pointer too.")
                : wrongBuffer(buffer, "a table of pointers, and not the values that they point to")
                        .withHint("For one row, pass the row itself, without &. " + ROWS_HINT);
    }

    /** One-sided programs do send addresses, as bytes or as integers of their size. */
    private static boolean maySendAddresses(GivenBuffer buffer) {
        ElementType named = buffer.named();
        ElementType pointedTo = ElementType.ofC(buffer.holds().name().replaceFirst("\\*$", ""));
        boolean overruns = isTooShort(buffer);
        return switch (named.family()) {
            case BYTES ->
                !overruns
                        && !(named.name().equals("MPI_CHAR")
                                && pointedTo.family() == Family.BYTES
                                && buffer.fact().number("to") % Long.BYTES != 0);
            case INTEGER ->
                named.bytes() == Long.BYTES
                        && !overruns
                        && (named.name().equals("MPI_AINT")
                                || !pointedTo.isNumber()
                                || pointedTo.clashesWith(named)
                                || named.name().matches("MPI_U.*"));
            default -> named.family() == Family.UNKNOWN;
        };
    }

    private static Finding wrongBuffer(GivenBuffer buffer, String what) {
        return Finding.error("wrong_buffer", buffer.opening() + ", which is " + what + ".");
    }

    /** A call that names the variable's own type at one time, and another type at the next, uses it as plain memory. */
    private static boolean isMereStorage(GivenBuffer buffer, List<GivenBuffer> all) {
        return all.stream()
                .filter(other -> other.fact().rank() == buffer.fact().rank()
                        && Objects.equals(other.fact().location(), buffer.fact().location())
                        && other.fact().text("position").equals(buffer.fact().text("position")))
                .anyMatch(other -> other.holds().equals(buffer.holds())
                        && other.named().isNumber()
                        && !other.holds().clashesWith(other.named()));
    }

    private static Finding wrongType(GivenBuffer buffer) {
        String named = DatatypeNames.spelled(buffer.named().name(), buffer.language());
        return Finding.error(
                        WRONG_TYPE,
                        buffer.opening() + " as " + named + ", but it holds values of the type "
                                + buffer.holds().name() + ".")
                .withHint("MPI converts nothing: it takes the bytes for the type that the call names. "
                        + DatatypeNames.mend(buffer.holds(), buffer.language()));
    }

    private static boolean isTooShort(GivenBuffer buffer) {
        Fact fact = buffer.fact();
        boolean staysInItsElement = fact.number("from") >= 0
                && fact.number("count") > 1
                && fact.number("extent") == fact.number("elementBytes");
        return buffer.room() >= 0 && fact.number("to") > buffer.room() && (!fact.is("byAddress") || staysInItsElement);
    }

    private static Finding tooShort(GivenBuffer buffer, Sources sources) {
        Fact fact = buffer.fact();
        long members = fact.number("members");
        long size = Math.max(1, fact.number("size"));
        boolean inElements = fact.number("to") == fact.number("count") * size && size > 1 && buffer.room() % size == 0;
        String unit = inElements ? "element" : "byte";
        long each = inElements ? size : 1;
        String shares =
                members > 1 ? " (" + fact.number("to") / each / members + " for each of " + members + " ranks)" : "";
        return Finding.error(
                        "buffer_too_short",
                        buffer.opening() + " with room for " + Words.count(buffer.room() / each, unit)
                                + ", but the call " + (fact.is("written") ? "may write " : "reads ")
                                + fact.number("to") / each + shares + ".")
                .withHint(mend(buffer, sources));
    }

    private static String mend(GivenBuffer buffer, Sources sources) {
        Fact fact = buffer.fact();
        Pattern rowByRow = Pattern.compile(
                "\\b(\\w+)\\s*\\[\\w+]\\s*=[^;]{0,40}\\b(?:malloc|calloc|new)\\b|vector<\\s*(?:std::)?vector<\\w+>\\s*>\\s*(\\w+)");
        boolean isFirstRow = buffer.language() != Language.PYTHON
                && sources.all().stream()
                        .flatMap(code -> rowByRow.matcher(code.text()).results())
                        .map(match -> match.group(1) == null ? match.group(2) : match.group(1))
                        .anyMatch(table -> buffer.expression().contains(table + "["));
        if (isFirstRow) {
            return ROWS_HINT;
        }
        if (fact.number("members") > 1) {
            return "In " + fact.call() + " the count is each rank's share, so this buffer needs count * size elements.";
        }
        if (fact.call().endsWith("v") && !fact.call().endsWith("ecv") && !fact.is("gapless")) {
            return "The buffer must reach to the last displacement plus its count.";
        }
        if (fact.call().equals("MPI_Win_create") || fact.call().equals("MPI_Buffer_attach")) {
            return "The size is in bytes, and cannot be more than the memory has.";
        }
        return "Make the buffer longer, or the count smaller. A count is in elements of the datatype, not in bytes"
                + (buffer.language() == Language.C ? ", while malloc takes bytes: count * sizeof(element)." : ".");
    }
}
