package mpigrade.analysis.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mpigrade.model.Location;
import mpigrade.model.run.Note;
import mpigrade.model.run.Observation;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/**
 * Something that the probe noted about a buffer (see facts.h).
 *
 * @param location of the call during which it was noted
 */
record Fact(int rank, String topic, @Nullable Location location, Map<String, String> values) {
    static List<Fact> allOf(Observation run) {
        List<Fact> facts = new ArrayList<>();
        for (int rank = 0; rank < run.ranks().size(); rank++) {
            for (Note note : run.ranks().get(rank).notes()) {
                if (note.kind() == Note.Kind.BUFFER) {
                    String text = UTF_8.decode(note.data().duplicate()).toString();
                    facts.add(read(
                            rank,
                            StringUtils.substringBefore(text, "\0"),
                            run.lines().atSite(note.site())));
                }
            }
        }
        return facts;
    }

    private static Fact read(int rank, String text, @Nullable Location location) {
        Map<String, String> values = new HashMap<>();
        for (String pair : StringUtils.split(text, '\t')) {
            values.put(StringUtils.substringBefore(pair, "="), StringUtils.substringAfter(pair, "="));
        }
        return new Fact(rank, StringUtils.substringBefore(text, "\t"), location, values);
    }

    static List<Fact> about(String topic, List<Fact> facts) {
        List<Fact> found = new ArrayList<>();
        for (Fact fact : facts) {
            if (fact.topic.equals(topic)) {
                found.add(fact);
            }
        }
        return found;
    }

    String text(String name) {
        return values.getOrDefault(name, "");
    }

    long number(String name) {
        return NumberUtils.toLong(text(name));
    }

    boolean is(String name) {
        return number(name) != 0;
    }

    /** The MPI function. */
    String call() {
        return text("call");
    }

    /** " at ring.c:12", or nothing. */
    static String at(@Nullable Location location) {
        return location == null ? "" : " at " + location;
    }
}
