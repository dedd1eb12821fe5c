package mpigrade.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import mpigrade.model.Language;
import mpigrade.util.Blob;
import mpigrade.util.GraderException;
import mpigrade.util.Suggestions;

/** testcases/ID.grading: an exercise's stored inputs and outputs, generators and checkers. No run sees it. */
public final class GradingFolder {
    public static final String SUFFIX = ".grading";

    /** Where a handout or an autograder keeps what the generator and the reference made. */
    public static final String PREPARED = "prepared";

    private final Path path;
    private final SortedMap<String, Blob> files;

    GradingFolder(Path path) {
        this.path = path;
        this.files = CourseFiles.blobs(path);
    }

    public Path path() {
        return path;
    }

    public SortedMap<String, Blob> files() {
        return files;
    }

    /** Whether this is a package's copy, which has results in place of the programs that made them. */
    public boolean isPrepared() {
        return Files.isDirectory(path.resolve(PREPARED));
    }

    public Blob file(String name) {
        Blob file = files.get(Path.of(name).normalize().toString());
        if (file == null) {
            throw new GraderException(missing(name));
        }
        return file;
    }

    Blob file(Node at, String name) {
        try {
            return file(name);
        } catch (GraderException e) {
            throw at.error(missing(name));
        }
    }

    /** The file under its own name, or all in the folder under their paths within it. */
    Map<String, Blob> fileOrFolder(Node at, String name) {
        String prefix = Path.of(name).normalize() + "/";
        Map<String, Blob> inside = new TreeMap<>();
        files.subMap(prefix, prefix + Character.MAX_VALUE)
                .forEach((file, content) -> inside.put(file.substring(prefix.length()), content));
        return inside.isEmpty() ? Map.of(String.valueOf(Path.of(name).getFileName()), file(at, name)) : inside;
    }

    /** The name of a generator or a checker. */
    String program(Node node) {
        if (Language.ofFile(node.text()).isEmpty()) {
            throw node.error("Name a source file in Python, C, C++, Fortran or Java that lies in " + path + ".");
        }
        if (!isPrepared()) {
            file(node, node.text());
        }
        return node.text();
    }

    private String missing(String name) {
        return "There is no file '" + name + "' in " + path + ". "
                + (files.isEmpty() ? "Put it there." : Suggestions.advice(name, files.keySet()));
    }
}
