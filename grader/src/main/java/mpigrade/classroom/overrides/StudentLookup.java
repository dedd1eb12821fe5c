package mpigrade.classroom.overrides;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.intake.HandIn;
import mpigrade.util.InputException;

/** Finds the student whom a person names: by id, by name, by the LMS's id, or by what the gradebook calls them. */
public final class StudentLookup {
    private final Choices<HandIn> students;
    private final boolean wholeClass;

    /** Knows only those who have handed in. */
    public StudentLookup(List<HandIn> handIns) {
        this(handIns, id -> List.of(), false);
    }

    /** Knows everyone in a gradebook too. {@code otherNames} gives its names for a student's id. */
    public StudentLookup(List<HandIn> everyone, Function<String, List<String>> otherNames) {
        this(everyone, otherNames, true);
    }

    private StudentLookup(List<HandIn> handIns, Function<String, List<String>> otherNames, boolean wholeClass) {
        this.wholeClass = wholeClass;
        this.students = new Choices<>(
                "student",
                handIns,
                HandIn::id,
                handIn -> Stream.concat(
                        Stream.of(handIn.id(), handIn.name(), Objects.requireNonNullElse(handIn.lmsId(), "")),
                        otherNames.apply(handIn.id()).stream()));
    }

    /** Whether this may be someone who has not handed in, rather than a misspelling. */
    boolean mayBeAbsent(String name) {
        return !wholeClass && !students.knows(name);
    }

    /** {@code problem} makes the error for a name that fits nobody, or several. */
    public HandIn one(String name, Function<String, InputException> problem) {
        String advice = mayBeAbsent(name) ? " Someone who handed in nothing is known only from --gradebook." : "";
        return students.one(name, cause -> problem.apply(cause + advice));
    }
}
