package mpigrade.course;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.course.output.OutputCheck;
import mpigrade.model.Build;
import mpigrade.model.Case;
import mpigrade.model.DataFiles;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.util.Blob;
import mpigrade.util.Hashes;
import org.jspecify.annotations.Nullable;

/** An exercise's YAML, parsed but with its expressions not yet read. */
record ExerciseFile(String text, Node root) {
    static final double USUAL_POINTS = 10;

    static ExerciseFile read(Path file) {
        String text = CourseFiles.source(file).text();
        Node root = Yaml.parse(file.toString(), text);
        root.allowOnly(
                "title",
                "number",
                "points",
                "aliases",
                "tellTales",
                "ranks",
                HiddenCases.KEY,
                "allows",
                "arguments",
                "stdin",
                "stdinFile",
                "files",
                "generator",
                "generatorArguments",
                "seed",
                "reference",
                "referenceRanks",
                "outputs",
                "limits",
                SpeedReader.KEY,
                SpeedReader.NETWORK,
                BuildReader.KEY,
                "let",
                "lines",
                "forbids",
                "diagnoses",
                "requires");
        return new ExerciseFile(text, root);
    }

    /** Exercises without a number come last. */
    int number() {
        return root.find("number").map(node -> node.count(Integer.MAX_VALUE)).orElse(Integer.MAX_VALUE);
    }

    ExerciseSummary summary(String id, List<Language> languages) {
        List<Integer> ranks = CaseReader.visibleRankCounts(root);
        return new ExerciseSummary(id, title(), points(), ranks, languages);
    }

    FileRecognition recognition(List<SourceFile> skeletons, Path folder) {
        return new FileRecognition(
                root.items("aliases").stream().map(Node::text).toList(),
                root.items("tellTales").stream().map(ExerciseFile::tellTale).toList(),
                skeletons,
                root.find(BuildReader.KEY).isEmpty()
                        ? Build.DEFAULT
                        : BuildReader.read(root, CourseFiles.data(folder)));
    }

    Exercise load(
            String id,
            FileRecognition recognition,
            SortedMap<String, byte[]> data,
            GradingFolder grading,
            Path references) {
        String title = title();
        DataFiles files = new DataFiles(data);
        Rules rules = RulesReader.read(root, grading);
        ReferenceChoice reference = ReferenceChoice.read(root, references);
        SpeedScale speed = root.find(SpeedReader.KEY)
                .map(node -> new SpeedReader(node, new RunReader(root, files, grading)).read(points()))
                .orElse(null);
        boolean usesReference = speed != null || rules.outputs().stream().anyMatch(OutputCheck::needsReference);
        Exercise exercise = new Exercise(
                id,
                title,
                points(),
                cases(speed, files, grading),
                recognition,
                files,
                grading,
                reference,
                Hashes.sha256(
                        text,
                        files.fingerprint(),
                        Blob.fingerprint(grading.files()),
                        usesReference ? reference.fingerprint() : ""),
                BuildReader.read(root, data),
                rules,
                SpeedReader.network(root),
                speed);
        TrialRuns.check(exercise, root);
        return exercise;
    }

    private List<Case> cases(@Nullable SpeedScale speed, DataFiles files, GradingFolder grading) {
        if (speed == null) {
            return CaseReader.read(root, points(), files, grading);
        }
        Case timed = speed.timed();
        return Stream.concat(
                        CaseReader.read(root, points() - timed.points(), files, grading).stream(), Stream.of(timed))
                .sorted(Comparator.comparing(Case::hidden))
                .toList();
    }

    private String title() {
        Node title = root.get("title");
        if (title.text().isBlank()) {
            throw title.error("The title is empty. Say in a line what the exercise is.");
        }
        return title.text().strip();
    }

    private double points() {
        return root.find("points").map(Node::positiveNumber).orElse(USUAL_POINTS);
    }

    /** A list of patterns is found in a source that holds them all. */
    private static Pattern tellTale(Node node) {
        List<Pattern> parts = node.items().stream().map(ExerciseFile::pattern).toList();
        if (parts.isEmpty()) {
            throw node.error("An empty tell-tale would fit every file. Remove it.");
        }
        return parts.size() == 1
                ? parts.get(0)
                : Pattern.compile(parts.stream()
                        .map(part -> "(?=(?s:.*?)(?:" + part + "))")
                        .collect(Collectors.joining("", "\\A", "")));
    }

    static Pattern pattern(Node node) {
        try {
            return Pattern.compile(node.text());
        } catch (PatternSyntaxException e) {
            throw node.error("This is not a regular expression: " + e.getDescription()
                    + ". Put \\ before a bracket that stands for itself.");
        }
    }
}
