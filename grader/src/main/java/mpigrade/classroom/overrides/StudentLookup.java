package mpigrade.classroom.overrides;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.intake.HandIn;
import mpigrade.util.InputException;

/** A person may name a student by id, by name, or by the LMS's id. */
public final class StudentLookup {
    private StudentLookup() {}

    static Choices<HandIn> of(List<HandIn> handIns) {
        return new Choices<>(
                "student with a hand-in",
                handIns,
                HandIn::id,
                handIn -> Stream.of(handIn.id(), handIn.name(), Objects.requireNonNullElse(handIn.lmsId(), "")));
    }

    /** For the option --student. */
    public static Set<String> ids(List<HandIn> handIns, List<String> names) {
        Choices<HandIn> students = of(names.isEmpty() ? List.of() : handIns);
        return names.stream()
                .map(name -> students.one(name, problem -> new InputException("--student: " + problem))
                        .id())
                .collect(Collectors.toSet());
    }
}
