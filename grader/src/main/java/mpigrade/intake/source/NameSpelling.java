package mpigrade.intake.source;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.intake.files.FileKind;
import mpigrade.intake.files.UniqueNames;

/** Sees through the ways in which one name gets written: case, separators, accents and copy suffixes. */
public final class NameSpelling {
    private static final Pattern COPY_MARK = Pattern.compile(
            "(?iu)^copy of |( ?\\(\\d{1,3}\\)|[ _-]\\d{1,3}|[ _-]{1,3}(copy|copie|copia|kopie|kópia))$");
    private static final int MOST_MARKS = 3;

    private NameSpelling() {}

    /** "CommSplit" and "comm_split" are both "commsplit". Numbers stay apart: "ex1-1" is not "ex11". */
    public static String key(String name) {
        return join(words(name));
    }

    /** Whether some run of the name's words spells the key, as in "ada_CommSplit_v2". */
    public static boolean contains(String name, String key) {
        List<String> words = words(name);
        for (int start = 0; start < words.size(); start++) {
            for (int end = start + 1; end <= words.size() && key.startsWith(join(words.subList(start, end))); end++) {
                if (key.equals(join(words.subList(start, end)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A name without its extension, then the same with ever fewer copy marks: "ring-1 (2)", "ring-1", "ring". */
    public static List<String> originals(String stem) {
        List<String> stems = new ArrayList<>(List.of(stem));
        Matcher mark = COPY_MARK.matcher(stem);
        while (stems.size() <= MOST_MARKS && mark.find()) {
            String shorter = mark.replaceFirst("");
            stems.add(shorter);
            mark.reset(shorter);
        }
        return stems;
    }

    /** The path with one copy mark fewer, if its name has any: "lab/ring.c" for "lab/ring-1.c". */
    public static String originalPath(String path) {
        String name = UniqueNames.nameOf(path);
        String stem = FileKind.stem(name);
        String original = COPY_MARK.matcher(stem).replaceFirst("");
        return original.isEmpty()
                ? path
                : UniqueNames.join(UniqueNames.folderOf(path), original + name.substring(stem.length()));
    }

    private static List<String> words(String name) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        char before = ' ';
        for (char next : (Normalizer.normalize(name, Normalizer.Form.NFD) + " ").toCharArray()) {
            if (Character.getType(next) == Character.NON_SPACING_MARK) {
                continue;
            }
            boolean inWord = Character.isLetterOrDigit(next);
            boolean turn = Character.isDigit(next) != Character.isDigit(before)
                    || (Character.isUpperCase(next) && Character.isLowerCase(before));
            if ((!inWord || turn) && !word.isEmpty()) {
                words.add(word.toString());
                word.setLength(0);
            }
            if (inWord) {
                boolean leadingZero = word.length() == 1 && word.charAt(0) == '0';
                word.delete(0, leadingZero ? 1 : 0).append(Character.toLowerCase(next));
            }
            before = next;
        }
        return words;
    }

    private static String join(List<String> words) {
        StringBuilder key = new StringBuilder();
        for (String word : words) {
            if (!key.isEmpty()
                    && Character.isDigit(key.charAt(key.length() - 1))
                    && Character.isDigit(word.charAt(0))) {
                key.append('.');
            }
            key.append(word);
        }
        return key.toString();
    }
}
