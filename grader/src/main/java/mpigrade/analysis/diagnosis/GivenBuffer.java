package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mpigrade.analysis.source.Code;
import mpigrade.analysis.source.Declaration;
import mpigrade.analysis.source.ElementType;
import mpigrade.analysis.source.FortranDeclarations;
import mpigrade.analysis.source.JavaDeclarations;
import mpigrade.analysis.source.Sources;
import mpigrade.model.Language;
import mpigrade.model.Location;
import org.apache.commons.lang3.StringUtils;

/**
 * A buffer as it really is, beside what a call says of it. C's compiler and Python's objects tell the probe; for Fortran
 * and Java, the declaration is read.
 *
 * @param expression as the call writes it; may be empty
 * @param room the bytes from its address to the end of its variable or block; -1 if unknown
 */
record GivenBuffer(Fact fact, Language language, String expression, ElementType holds, long room) {
    static List<GivenBuffer> allOf(List<Fact> facts, Sources sources) {
        List<GivenBuffer> buffers = new ArrayList<>();
        FortranDeclarations fortran = sources.areIn(Language.FORTRAN) ? new FortranDeclarations(sources) : null;
        Map<List<Object>, String> arguments = new HashMap<>();
        Map<List<Object>, Declaration> declarations = new HashMap<>();
        for (Fact noted : Fact.about("buffer", facts)) {
            Fact fact = fortran == null ? noted : atItsCall(noted, sources);
            Location location = fact.location();
            Language language = location == null
                    ? Language.C
                    : Language.ofFile(location.file()).orElse(Language.CPP);
            if (location == null || (language != Language.FORTRAN && language != Language.JAVA)) {
                buffers.add(new GivenBuffer(
                        fact, language, fact.text("expression"), reportedType(fact), fact.number("room")));
                continue;
            }
            Code code = sources.at(location);
            String argument = arguments.computeIfAbsent(
                    List.of(location, fact.call(), fact.text("position")), key -> argument(fact, code, location));
            Declaration declared = declarations.computeIfAbsent(
                    List.of(location.file(), argument),
                    key -> fortran != null ? fortran.of(argument) : JavaDeclarations.of(argument, code));
            long room = fact.number("room") >= 0 ? fact.number("room") : declared.bytes();
            buffers.add(new GivenBuffer(fact, language, argument, declared.type(), room));
        }
        return buffers;
    }

    /** gfortran gives a call with no constant among its arguments the line of its routine. */
    private static Fact atItsCall(Fact fact, Sources sources) {
        Location location = fact.location();
        if (location == null || sources.at(location).line(location.line()).contains("call")) {
            return fact;
        }
        List<Code.WrittenCall> calls = sources.at(location).calls(Pattern.quote(fact.call()));
        return calls.size() == 1
                ? new Fact(
                        fact.rank(),
                        fact.topic(),
                        new Location(location.file(), calls.get(0).firstLine()),
                        fact.values())
                : fact;
    }

    private static ElementType reportedType(Fact fact) {
        String type = fact.text("type");
        if (!fact.text("format").isEmpty()) {
            return ElementType.ofPython(fact.text("format"), (int) fact.number("elementBytes"));
        }
        // In C++, it is the name of a function: "... [with Element = long int]".
        return ElementType.ofC(
                type.endsWith("]") ? StringUtils.chop(StringUtils.substringAfter(type, "Element = ")) : type);
    }

    /** Java's methods keep the order of C's arguments, except for the shorter forms that work in place. */
    private static String argument(Fact fact, Code code, Location location) {
        Code.WrittenCall call = code.callAt(location.line(), fact.call());
        long position = fact.number("position");
        if (call == null || position < 0 || position >= call.arguments().size()) {
            return "";
        }
        boolean isShortForm = code.language() == Language.JAVA
                && fact.call().matches("(?i).*(gather|scatter|alltoall).*")
                && call.arguments().size() < 6;
        return isShortForm ? "" : call.arguments().get((int) position);
    }

    /** The one predefined type that the call's datatype is made of. */
    ElementType named() {
        return ElementType.ofMpi(fact.text("basic"));
    }

    /** "`values`", or "the send buffer". */
    String title() {
        return expression.isEmpty()
                ? "the " + (fact.is("written") ? "receive" : "send") + " buffer"
                : "`"
                        + StringUtils.abbreviate(
                                expression.replace("((void *)0)", "NULL").replace("((void *) 1)", "MPI_IN_PLACE"), 60)
                        + "`";
    }

    /** "Rank 1 gives MPI_Recv `values`". */
    String opening() {
        return "Rank " + fact.rank() + " gives " + fact.call() + " "
                + (expression.isEmpty() ? title().replace("the ", "a ") : title());
    }
}
