package mpigrade.analysis.output;

import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Optional;
import mpigrade.course.SampleCourse;
import mpigrade.course.output.Encoding;
import mpigrade.course.output.Matching;
import mpigrade.util.Blob;
import org.apache.commons.io.function.Uncheck;

/** Compares two outputs as an item of "outputs" with the given keys would. */
record SampleOutput(Matching matching) {
    static SampleOutput with(Path folder, String keys) {
        return new SampleOutput(new SampleCourse(folder)
                .exercise("title: T\nranks: 1\noutputs: [{ " + keys + " }]")
                .rules()
                .outputs()
                .get(0)
                .matching());
    }

    static SampleOutput of(Encoding encoding, boolean anyOrder, Double within) {
        return new SampleOutput(
                new Matching(encoding, null, null, ByteOrder.LITTLE_ENDIAN, 0, anyOrder, within, null, 0));
    }

    Optional<Difference> difference(Blob expected, Blob actual) {
        return Uncheck.get(() -> OutputComparison.of(expected, actual, matching, false));
    }

    Optional<Difference> difference(String expected, String actual) {
        return difference(Blob.of(expected), Blob.of(actual));
    }
}
