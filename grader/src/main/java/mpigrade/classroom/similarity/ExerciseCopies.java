package mpigrade.classroom.similarity;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import mpigrade.model.SimilarPair;
import mpigrade.model.SourceFile;

/** Compares a class's programs for one exercise. Students are known here by their place in the class. */
final class ExerciseCopies {
    /** About fifteen lines. Two people who work apart can well write fewer than that alike. */
    static final int LEAST_TOKENS = 150;

    private static final int LEAST_PERCENT = 70;
    /** Keeps the list in step with the class: 40 students with one program would make 780 pairs. */
    private static final int MOST_PARTNERS = 3;
    /** Code that more students than this hold, and most of the class too, is taken to come from the teaching. */
    private static final int LARGEST_CIRCLE = 10;

    private record Match(int first, int second, int percent) {}

    private final String exercise;
    private final List<String> students;
    private final List<ComparedProgram> beyondGiven;
    private final List<ComparedProgram> own;

    /** {@code given} are the phrases of the course's own files. */
    ExerciseCopies(String exercise, Map<String, List<SourceFile>> programsByStudent, Set<Long> given) {
        this.exercise = exercise;
        students = List.copyOf(programsByStudent.keySet());
        beyondGiven = List.copyOf(programsByStudent.values()).parallelStream()
                .map(files -> ComparedProgram.of(files).without(given::contains))
                .toList();
        PhraseIndex index = new PhraseIndex(beyondGiven);
        int mostHolders = Math.max(LARGEST_CIRCLE, students.size() / 2);
        own = beyondGiven.stream()
                .map(code -> code.without(phrase -> index.holders(phrase).size() > mostHolders))
                .toList();
    }

    /** How many students' programs are little more than the code that most of the class has. */
    long likeMostOfTheClass() {
        return IntStream.range(0, students.size())
                .filter(student -> {
                    int length = beyondGiven.get(student).length();
                    return isMuch(length - own.get(student).length(), length);
                })
                .count();
    }

    /** The most alike first. */
    List<SimilarPair> pairs() {
        PhraseIndex index = new PhraseIndex(own);
        return IntStream.range(0, students.size())
                .boxed()
                .flatMap(student -> closestTo(student, index))
                .sorted(Comparator.comparingInt((Match match) -> -match.percent())
                        .thenComparingInt(Match::first)
                        .thenComparingInt(Match::second))
                .map(match -> new SimilarPair(
                        exercise,
                        match.percent(),
                        side(match.first(), match.second()),
                        side(match.second(), match.first())))
                .toList();
    }

    /** A pair is measured on its shorter program, so that padding a copy does not hide it. */
    private Stream<Match> closestTo(int student, PhraseIndex index) {
        int length = own.get(student).length();
        int[] shared = index.sharedTokens(own.get(student));
        return IntStream.range(0, students.size())
                .filter(other -> isShorter(student, other) && isMuch(shared[other], length))
                .mapToObj(other ->
                        new Match(Math.min(student, other), Math.max(student, other), shared[other] * 100 / length))
                .sorted(Comparator.comparingInt(match -> -match.percent()))
                .limit(MOST_PARTNERS);
    }

    private boolean isShorter(int student, int other) {
        int difference = own.get(student).length() - own.get(other).length();
        return difference == 0 ? student < other : difference < 0;
    }

    private static boolean isMuch(int sharedTokens, int length) {
        return sharedTokens >= LEAST_TOKENS && sharedTokens * 100L >= (long) length * LEAST_PERCENT;
    }

    private SimilarPair.Side side(int student, int other) {
        return new SimilarPair.Side(students.get(student), own.get(student).linesSharedWith(own.get(other)));
    }
}
