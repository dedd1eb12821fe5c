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

    /** {@code otherNames} gives more names for a student's id. */
    public StudentLookup(List<HandIn> handIns, Function<String, List<String>> otherNames) {
        this.students = new Choices<>(
                "student",
                handIns,
                HandIn::id,
                handIn -> Stream.concat(
                        Stream.of(handIn.id(), handIn.name(), Objects.requireNonNullElse(handIn.lmsId(), "")),
                        otherNames.apply(handIn.id()).stream()));
    }

    boolean knows(String name) {
        return students.knows(name);
    }

    /** {@code problem} makes the error for a name that fits nobody, or several. */
    public HandIn one(String name, Function<String, InputException> problem) {
        String advice = knows(name) ? "" : " Someone who handed in nothing is known only from --gradebook.";
        return students.one(name, cause -> problem.apply(cause + advice));
    }
}
