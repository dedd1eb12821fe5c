package mpigrade.authoring;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import mpigrade.model.Language;
import mpigrade.model.Verdict;

/** The kinds of exercise that `new` starts. Each has its templates in a resource folder of its name. */
public enum ExerciseKind {
    /** Lines whose values are expressions. */
    LINES,
    /** Generated standard input, and standard output as the reference prints it. */
    OUTPUT,
    /** A generated file, and an output file as the reference writes it. */
    FILES,
    /** A checker program that decides. */
    CHECKER,
    /** One function, which the course's driver calls. */
    DRIVER;

    /** The sample's known mistake, as an edit of its reference. */
    record Mistake(String name, String about, Verdict verdict, String right, String wrong) {}

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name, less ".py", of the sample's generator or checker. */
    Optional<String> tool() {
        return switch (this) {
            case OUTPUT, FILES -> Optional.of("generate");
            case CHECKER -> Optional.of("check");
            case LINES, DRIVER -> Optional.empty();
        };
    }

    Mistake mistake(Language language) {
        boolean python = language == Language.PYTHON;
        return switch (this) {
            case LINES -> formula(language);
            case OUTPUT ->
                wrongOutput(
                        "doubles",
                        "Doubles the numbers.",
                        python ? "mine * mine" : "*= mine[i]",
                        python ? "mine * 2" : "*= 2");
            case FILES ->
                wrongOutput(
                        "triples", "Triples the numbers.", python ? "mine * 2" : "*= 2", python ? "mine * 3" : "*= 3");
            case CHECKER -> wrongOutput("remainder", "Takes the wrong candidates.", "candidate == 0", "candidate == 1");
            case DRIVER ->
                wrongOutput(
                        "own-value",
                        "Returns its own value.",
                        language == Language.JAVA ? "return received[0]" : "return received",
                        "return value");
        };
    }

    private static Mistake wrongOutput(String name, String about, String right, String wrong) {
        return new Mistake(name, about, Verdict.WRONG_OUTPUT, right, wrong);
    }

    private static Mistake formula(Language language) {
        String squares = "(size - 1) * size * (2 * size - 1)";
        List<String> edit =
                switch (language) {
                    case PYTHON -> List.of("world.allreduce(rank * rank)", squares + " // 6");
                    case JAVA ->
                        List.of(
                                "MPI.COMM_WORLD.allReduce(square, total, 1, MPI.INT, MPI.SUM)",
                                "total[0] = " + squares + " / 6");
                    default ->
                        List.of(
                                "MPI_Allreduce(&square, &total, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD)",
                                "total = " + squares + " / 6");
                };
        String about = "Prints the right lines without communicating.";
        return new Mistake("formula", about, Verdict.UNMET_REQUIREMENT, edit.get(0), edit.get(1));
    }
}
