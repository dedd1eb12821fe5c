package mpigrade.model.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import mpigrade.model.Location;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the places that the probe and the runtimes name into lines of the student's files.
 *
 * @param byAddress for a compiled program, the line of each code address that the run recorded
 */
public record SourceLines(List<SourceFile> sources, Map<Long, Location> byAddress) {
    public SourceLines(Submission submission) {
        this(submission.sources(), Map.of());
    }

    /** A site is a code address; or, for Python and Java, the hash of a file's name and a line (see site.c). */
    public @Nullable Location atSite(long site) {
        return byAddress.containsKey(site)
                ? byAddress.get(site)
                : find(name -> new String(name.getBytes(UTF_8), ISO_8859_1).hashCode() == (int) (site >>> 32), (int)
                        site);
    }

    /** Null for a file that is not the student's. */
    public @Nullable Location inFile(String path, int line) {
        return find(StringUtils.substringAfterLast("/" + path, "/")::equals, line);
    }

    private @Nullable Location find(Predicate<String> isName, int line) {
        for (SourceFile source : sources) {
            if (line > 0 && isName.test(source.name())) {
                return new Location(source.path(), line);
            }
        }
        return null;
    }
}
