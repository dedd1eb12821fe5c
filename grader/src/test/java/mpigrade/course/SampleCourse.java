package mpigrade.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import mpigrade.util.AtomicFile;

/** A course that a test writes into a folder. */
public record SampleCourse(Path root) {
    public SampleCourse with(String path, String text) {
        try {
            AtomicFile.write(root.resolve(path), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    public Course open() {
        return Course.open(root);
    }

    public Exercise exercise(String yaml) {
        return with("testcases/sample.yaml", yaml).open().exercise("sample");
    }
}
