package mpigrade.course;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import mpigrade.model.Language;
import org.jspecify.annotations.Nullable;

/**
 * A set of a course's exercises that are handed in together.
 *
 * @param languages those in which they may be handed in
 * @param deadline null if it has no due time
 */
public record Assignment(
        String name,
        String title,
        List<String> exercises,
        Set<Language> languages,
        @Nullable Deadline deadline,
        List<MarkerItem> markerItems) {

    static Assignment read(String name, Node file, List<String> ids) {
        Stream<String> keys = Stream.of("title", "exercises", "languages", "markerItems", "due");
        file.allowOnly(Stream.concat(keys, Deadline.KEYS.stream()).toArray(String[]::new));
        List<String> exercises = file.get("exercises").items().stream()
                .map(item -> item.choice("exercise", ids, id -> id))
                .distinct()
                .toList();
        if (exercises.isEmpty()) {
            throw file.get("exercises").error("List at least one exercise.");
        }
        Set<Language> languages = EnumSet.noneOf(Language.class);
        for (Node item : file.items("languages")) {
            languages.add(
                    item.text().equalsIgnoreCase(Language.CPP.title())
                            ? Language.CPP
                            : item.choice("language", Arrays.asList(Language.values()), Language::id));
        }
        return new Assignment(
                name,
                file.find("title").map(Node::text).orElse(name),
                exercises,
                Collections.unmodifiableSet(languages.isEmpty() ? EnumSet.allOf(Language.class) : languages),
                Deadline.read(file),
                MarkerItem.read(file.items("markerItems"), ids));
    }
}
