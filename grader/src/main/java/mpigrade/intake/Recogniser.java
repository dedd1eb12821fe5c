package mpigrade.intake;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.CourseCode;
import mpigrade.intake.source.NameSpelling;
import mpigrade.intake.source.Source;
import mpigrade.model.SourceFile;

/** Says to which of a course's exercises a file points, looking at that file alone. */
final class Recogniser {
    private final List<WantedFile> course;
    private final Map<String, String> idKeys = new HashMap<>();
    private final Map<String, List<WantedFile>> byId = new HashMap<>();
    private final Map<String, List<WantedFile>> byAlias = new HashMap<>();
    private final Map<Source, ExerciseGuess> guesses = new HashMap<>();

    Recogniser(List<WantedFile> course) {
        this.course = course;
        for (WantedFile clues : course) {
            idKeys.put(clues.exercise(), NameSpelling.key(clues.exercise()));
            byId.put(idKeys.get(clues.exercise()), List.of(clues));
        }
    }

    ExerciseGuess guess(Source source) {
        return source.isHeader() ? ExerciseGuess.NONE : guesses.computeIfAbsent(source, this::recognise);
    }

    /** The exercises whose names are on the folders or archives around a file. */
    Set<String> around(Source source) {
        return exercisesIn(UniqueNames.folderOf(source.path()));
    }

    /** The exercises whose ids are part of a file's or a folder's name. */
    Set<String> exercisesIn(String name) {
        return ids(mentionedIn(name));
    }

    /** The course's own code for the exercise to which the file points. */
    CourseCode codeFor(Source source) {
        return course.stream()
                .filter(clues -> guess(source).exercises().equals(Set.of(clues.exercise())))
                .map(WantedFile::code)
                .findFirst()
                .orElse(CourseCode.NONE);
    }

    /** It has an entry point, or it is the function that its exercise's driver calls. */
    boolean canBeRun(Source source) {
        return source.hasEntryPoint() || codeFor(source).isCompletedBy(source);
    }

    /** The files whose place a course's own takes, unless they point to another exercise. */
    Set<Source> superseded(List<Source> sources) {
        Set<Source> superseded = new HashSet<>();
        for (WantedFile clues : course) {
            clues.code().superseded(sources).stream()
                    .filter(source ->
                            Set.of(clues.exercise()).containsAll(guess(source).exercises()))
                    .forEach(superseded::add);
        }
        return superseded;
    }

    private ExerciseGuess recognise(Source source) {
        Optional<WantedFile> skeleton =
                course.stream().filter(clues -> isSkeleton(source, clues)).findFirst();
        if (skeleton.isPresent()) {
            return new ExerciseGuess(Set.of(skeleton.get().exercise()), Set.of(), true, true);
        }
        List<WantedFile> named = byId.get(NameSpelling.key(source.stem()));
        if (named != null) {
            return weigh(source, named, true, true);
        }
        List<String> stems = NameSpelling.originals(source.stem());
        for (String stem : stems) {
            String key = NameSpelling.key(stem);
            if (byId.containsKey(key)) {
                return weigh(source, byId.get(key), true, true);
            } else if (aliases().containsKey(key)) {
                return weigh(source, aliases().get(key), false, stem.equals(source.stem()));
            }
        }
        named = mentionedIn(source.stem());
        boolean program = !named.isEmpty() && source.usesMpi() && source.hasEntryPoint();
        return weigh(source, program ? named : List.of(), false, false);
    }

    /** A name that is not {@code firm}, such as the "6" in "6-1.py", gives way to the text. */
    private ExerciseGuess weigh(Source source, List<WantedFile> named, boolean byId, boolean firm) {
        String text = source.file().text();
        Set<String> confirmed = ids(showing(named, source, text));
        if (!confirmed.isEmpty()) {
            return new ExerciseGuess(confirmed, confirmed, byId, false);
        }
        if (firm && named.size() == 1 && named.get(0).tellTales().isEmpty()) {
            return new ExerciseGuess(ids(named), ids(named), byId, false);
        }
        String code = source.withoutComments();
        List<WantedFile> byText = showing(course, source, code);
        if (byText.isEmpty() && code.length() < text.length()) {
            byText = showing(course, source, text);
        }
        return new ExerciseGuess(firm || byText.isEmpty() ? ids(named) : Set.of(), ids(byText), byId, false);
    }

    private Map<String, List<WantedFile>> aliases() {
        if (byAlias.isEmpty()) {
            for (WantedFile clues : course) {
                for (String alias : clues.aliases()) {
                    byAlias.computeIfAbsent(NameSpelling.key(alias), unused -> new ArrayList<>())
                            .add(clues);
                }
            }
        }
        return byAlias;
    }

    private List<WantedFile> mentionedIn(String name) {
        String key = NameSpelling.key(name);
        return course.stream()
                .filter(clues -> {
                    String id = idKeys.getOrDefault(clues.exercise(), "");
                    return key.contains(id) && NameSpelling.contains(name, id);
                })
                .toList();
    }

    private static List<WantedFile> showing(List<WantedFile> exercises, Source source, String text) {
        return exercises.stream()
                .filter(clues ->
                        TellTales.anyIn(clues.tellTales(), text) || clues.code().isCompletedBy(source))
                .toList();
    }

    private static Set<String> ids(List<WantedFile> exercises) {
        Set<String> ids = new LinkedHashSet<>();
        exercises.forEach(clues -> ids.add(clues.exercise()));
        return ids;
    }

    private static boolean isSkeleton(Source source, WantedFile clues) {
        for (SourceFile skeleton : clues.skeletons()) {
            if (source.defect().isEmpty() && equalButForSpace(source.file().text(), skeleton.text())) {
                return true;
            }
        }
        return false;
    }

    private static boolean equalButForSpace(String text, String other) {
        int i = skipSpace(text, 0);
        int j = skipSpace(other, 0);
        while (i < text.length() && j < other.length() && text.charAt(i) == other.charAt(j)) {
            i = skipSpace(text, i + 1);
            j = skipSpace(other, j + 1);
        }
        return i == text.length() && j == other.length();
    }

    private static int skipSpace(String text, int from) {
        int index = from;
        while (index < text.length() && text.charAt(index) <= ' ') {
            index++;
        }
        return index;
    }
}
