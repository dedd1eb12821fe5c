package mpigrade.model.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import mpigrade.model.Location;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Turns the places that the probe and the runtimes name into lines of the program's sources.
 *
 * @param byAddress for a compiled program, the line of each code address that the run recorded
 * @param fromCourse the paths of the sources that are the course's, such as a driver
 */
public record SourceLines(List<SourceFile> sources, Map<Long, Location> byAddress, Set<String> fromCourse) {
    public SourceLines(List<SourceFile> sources, Map<Long, Location> byAddress) {
        this(sources, byAddress, Set.of());
    }

    public SourceLines(Submission submission) {
        this(submission.sources(), Map.of(), submission.fromCourse());
    }

    /**
     * Whether a call made there is the student's. One whose place is unknown is, so that a call through a library or
     * through eval breaks a rule like any other; `verify` shows an author if a driver makes such calls.
     */
    public boolean isStudents(@Nullable Location place) {
        return place == null || !fromCourse.contains(place.file());
    }

    /** A site is a code address; or, for Python and Java, the hash of a file's name and a line (see site.c). */
    public @Nullable Location atSite(long site) {
        return byAddress.containsKey(site)
                ? byAddress.get(site)
                : find(name -> new String(name.getBytes(UTF_8), ISO_8859_1).hashCode() == (int) (site >>> 32), (int)
                        site);
    }

    /** Null for a file that is not one of the program's. */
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
