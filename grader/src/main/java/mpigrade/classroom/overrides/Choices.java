package mpigrade.classroom.overrides;

import static java.util.Comparator.comparingDouble;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.classroom.table.NameIndex;
import mpigrade.util.InputException;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;

/** The students, exercises or files that a cell may name. An id always finds its own; any other name must fit just one. */
final class Choices<T> {
    private static final int MOST_SHOWN = 3;

    private final String noun;
    private final Collection<T> things;
    private final Function<T, String> id;
    private final NameIndex<T> names;

    Choices(String noun, Collection<T> things, Function<T, String> id, Function<T, Stream<String>> names) {
        this.noun = noun;
        this.things = things;
        this.id = id;
        this.names = new NameIndex<>(things, names);
    }

    boolean knows(String name) {
        return !names.find(name).isEmpty();
    }

    T one(String name, Function<String, InputException> problem) {
        List<T> found = names.find(name);
        if (found.size() == 1) {
            return found.get(0);
        }
        if (found.isEmpty()) {
            throw problem.apply("no " + noun + " is called " + NameIndex.quote(name) + "." + nearest(name));
        }
        return found.stream()
                .filter(thing -> id.apply(thing).equals(name))
                .findFirst()
                .orElseThrow(() -> problem.apply(NameIndex.quote(name) + " fits more than one " + noun
                        + ". Write one of " + NameIndex.quote(found.stream().map(id)) + "."));
    }

    private String nearest(String name) {
        JaroWinklerSimilarity similarity = new JaroWinklerSimilarity();
        String typed = NameIndex.key(name);
        Stream<String> nearest = things.stream()
                .map(id)
                .map(known -> Map.entry(known, similarity.apply(NameIndex.key(known), typed)))
                .sorted(comparingDouble(known -> -known.getValue()))
                .limit(MOST_SHOWN)
                .map(Map.Entry::getKey);
        return things.isEmpty() ? "" : " Nearest: " + NameIndex.quote(nearest) + ".";
    }
}
