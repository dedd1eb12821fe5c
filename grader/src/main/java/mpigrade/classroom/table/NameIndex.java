package mpigrade.classroom.table;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.util.Printable;
import org.apache.commons.lang3.StringUtils;

/** Things looked up by what people call them. A name may fit several, and the caller must not guess. */
public final class NameIndex<T> {
    /** Moodle takes these out of a name to make a folder's name. */
    private static final String DROPPED = "&<>\"`|':\\/";

    /** It escapes a group's name for HTML first, so "Ada & Bob" becomes the folder "Ada amp; Bob". */
    private static final Pattern HTML_ESCAPE = Pattern.compile("(amp|lt|gt|quot|#0?39);");

    private final Map<String, List<T>> byKey = new HashMap<>();

    public NameIndex(Collection<T> things, Function<T, Stream<String>> names) {
        for (T thing : things) {
            names.apply(thing)
                    .map(NameIndex::key)
                    .filter(key -> !key.isEmpty())
                    .distinct()
                    .forEach(key -> byKey.computeIfAbsent(key, absent -> new ArrayList<>())
                            .add(thing));
        }
    }

    public List<T> find(String name) {
        return byKey.getOrDefault(key(name), List.of());
    }

    /** Alike for names that differ only in letter case, spacing or the way that a file system spells them. */
    public static String key(String name) {
        String unescaped = HTML_ESCAPE
                .matcher(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replaceAll("");
        String spelled = StringUtils.replaceChars(unescaped, "_" + DROPPED, " ");
        return StringUtils.normalizeSpace(spelled).toLowerCase(Locale.ROOT);
    }

    /** Also of the no-break spaces that come with pasted text. */
    public static String trim(String cell) {
        return StringUtils.strip(cell, " \t\r\n\u00A0");
    }

    public static String quote(String text) {
        return '"' + Printable.line(StringUtils.abbreviate(text, 120)) + '"';
    }

    public static String quote(Stream<String> texts) {
        return texts.map(NameIndex::quote).collect(joining(", "));
    }
}
