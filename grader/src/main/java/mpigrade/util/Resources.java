package mpigrade.util;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Files inside the grader's jar, by their path below mpigrade/. */
public final class Resources {
    private Resources() {}

    public static byte[] bytes(String path) {
        try (InputStream in = Objects.requireNonNull(Resources.class.getResourceAsStream("/mpigrade/" + path), path)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static boolean exists(String path) {
        return Resources.class.getResource("/mpigrade/" + path) != null;
    }

    public static String text(String path) {
        return new String(bytes(path), UTF_8);
    }
}
