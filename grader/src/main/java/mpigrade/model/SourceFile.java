package mpigrade.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import mpigrade.util.Hashes;
import org.apache.commons.io.FilenameUtils;

/** A source file as text, with no byte-order mark and with LF line ends; {@code path} is relative to the hand-in. */
public record SourceFile(String path, String text) {
    public static SourceFile of(String path, byte[] bytes) {
        String text = new String(bytes, UTF_8).replace("\r\n", "\n").replace('\r', '\n');
        return new SourceFile(path, text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    public String name() {
        return FilenameUtils.getName(path);
    }

    public String sha256() {
        return Hashes.sha256(text);
    }
}
