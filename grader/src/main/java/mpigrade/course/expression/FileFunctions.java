package mpigrade.course.expression;

import static mpigrade.course.expression.ValueType.NUMBERS;
import static mpigrade.course.expression.ValueType.TEXT;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import mpigrade.util.Blob;
import org.apache.commons.io.function.Uncheck;

/** Functions that read a run's input files. */
final class FileFunctions {
    static final List<Builtin> ALL = List.of(
            Builtin.of("file", TEXT).gives(TEXT, given -> Uncheck.get(file(given)::text)),
            Builtin.of("floatsInFile", TEXT)
                    .gives(NUMBERS, given -> Uncheck.apply(FileFunctions::floats, file(given))));

    private FileFunctions() {}

    private static Blob file(Arguments given) {
        Object content = ((Map<?, ?>) given.scope().get(Declarations.INPUT_FILES)).get(given.text(0));
        if (content == null) {
            throw new UndefinedValue("there is no data file " + given.text(0));
        }
        return (Blob) content;
    }

    private static List<Number> floats(Blob file) throws IOException {
        try (InputStream input = file.open()) {
            FloatBuffer floats = ByteBuffer.wrap(input.readNBytes(Float.BYTES * Arguments.LARGEST))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asFloatBuffer();
            return IntStream.range(0, floats.limit())
                    .mapToDouble(floats::get)
                    .filter(Double::isFinite)
                    .mapToObj(Numbers::of)
                    .toList();
        }
    }
}
