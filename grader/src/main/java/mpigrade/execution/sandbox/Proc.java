package mpigrade.execution.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;

/** What the kernel says in /proc. A process that has ended has nothing there, and counts as 0. */
public final class Proc {
    private Proc() {}

    /** What a process holds in memory, apart from the files that it maps. */
    public record Usage(long kibibytes, long threads) {}

    public static Usage usage(ProcessHandle process) {
        String status = read("/proc/" + process.pid() + "/status");
        return new Usage(field(status, "RssAnon:") + field(status, "RssShmem:"), field(status, "Threads:"));
    }

    /** The sizes of the files below a folder that the process has deleted but holds open, by their identity. */
    static Map<Object, Long> deletedFiles(ProcessHandle process, Path folder) {
        Map<Object, Long> sizes = new HashMap<>();
        File descriptors = new File("/proc/" + process.pid() + "/fd");
        for (File descriptor : Objects.requireNonNullElse(descriptors.listFiles(), new File[0])) {
            try {
                Path file = Files.readSymbolicLink(descriptor.toPath());
                if (file.startsWith(folder) && file.toString().endsWith(" (deleted)")) {
                    BasicFileAttributes attributes =
                            Files.readAttributes(descriptor.toPath(), BasicFileAttributes.class);
                    sizes.put(attributes.fileKey(), attributes.size());
                }
            } catch (IOException closed) {
                // Then it holds nothing any more.
            }
        }
        return sizes;
    }

    /** How many processes the kernel has ever ended on this machine for want of memory. */
    public static long outOfMemoryKills() {
        return field(read("/proc/vmstat"), "oom_kill ");
    }

    static String read(String file) {
        try {
            return Files.readString(Path.of(file), ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }

    private static long field(String text, String name) {
        String line = StringUtils.substringBetween(text, "\n" + name, "\n");
        return line == null ? 0 : Long.parseLong(StringUtils.getDigits(line));
    }
}
