package mpigrade.util;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** What to say after a word that is not among those known. */
public final class Suggestions {
    private Suggestions() {}

    /** A sentence with the nearest known words, or with all of them if none is near. */
    public static String advice(String word, Collection<String> known) {
        List<String> near = known.stream()
                .filter(candidate -> isNear(word, candidate))
                .sorted(Comparator.comparingInt(candidate -> distance(word, candidate)))
                .limit(2)
                .toList();
        if (!near.isEmpty()) {
            return "Did you mean '" + String.join("' or '", near) + "'?";
        }
        return known.isEmpty() ? "There are none." : "Choose from: " + String.join(", ", known) + ".";
    }

    private static boolean isNear(String word, String candidate) {
        return distance(word, candidate) <= (word.length() + 2) / 3
                || (word.length() >= 3 && lower(candidate).contains(lower(word)));
    }

    private static int distance(String one, String other) {
        return LevenshteinDistance.getDefaultInstance().apply(lower(one), lower(other));
    }

    private static String lower(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
