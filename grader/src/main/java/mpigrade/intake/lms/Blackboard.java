package mpigrade.intake.lms;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.UniqueNames;
import org.jspecify.annotations.Nullable;

/** "assignment_user_attempt_time_file", with a receipt "assignment_user_attempt_time.txt". The last attempt counts. */
public final class Blackboard {
    private static final Pattern ENTRY =
            Pattern.compile("(?<owner>[^.].*?)_attempt_(?<time>\\d{4}(-\\d\\d){5})(\\.txt|_(?<file>.+))");

    /** A receipt opens with "Name: Ada Byron (abyron)", the first word in the user's language. */
    private static final Pattern NAME_LINE = Pattern.compile("[^:\\n]*: *(?<name>.+) \\((?<user>[^()\\n]+)\\)");

    private static final int NAME_LINE_BYTES = 300;

    /** With no {@code file}, this is the receipt. */
    private record Piece(Entry entry, String time, @Nullable String file) {}

    private Blackboard() {}

    public static boolean isReceipt(String name) {
        Matcher parts = ENTRY.matcher(name);
        return name.endsWith(".txt") && parts.matches() && parts.group("file") == null;
    }

    public static SortedEntries sort(List<Entry> entries) {
        Map<String, List<Piece>> byOwner = new LinkedHashMap<>();
        List<Entry> strays = new ArrayList<>();
        for (Entry entry : entries) {
            Matcher parts = ENTRY.matcher(entry.name());
            if (parts.matches()) {
                byOwner.computeIfAbsent(parts.group("owner"), owner -> new ArrayList<>())
                        .add(new Piece(entry, parts.group("time"), parts.group("file")));
            } else {
                strays.add(entry);
            }
        }
        List<StudentEntries> students = new ArrayList<>();
        byOwner.forEach((owner, pieces) -> students.add(student(owner, pieces)));
        return new SortedEntries(students, strays);
    }

    private static StudentEntries student(String owner, List<Piece> pieces) {
        StudentEntries student = identify(owner, pieces);
        String last =
                pieces.stream().map(Piece::time).max(Comparator.naturalOrder()).orElseThrow();
        String time = last.replaceFirst("-(..)-(..)-(..)$", " $1:$2:$3");
        student.attempts().add(new Attempt(Long.parseLong(last.replace("-", "")), time));
        for (Piece piece : pieces) {
            String attempt = "attempt_" + piece.time();
            if (piece.file() == null) {
                student.leaveOut(attempt + ".txt", "Blackboard's receipt, with any text typed in");
            } else if (piece.time().equals(last)) {
                student.add(piece.entry(), piece.file());
            } else {
                student.leaveOut(attempt + "/" + piece.file(), "from an earlier attempt");
            }
        }
        return student;
    }

    /**
     * The assignment and the user may both hold underscores, so only the receipt tells where one ends. The start that
     * all names share would not do: with the users "s_1" and "s_2" it takes in "s_", until a user "t" hands in late.
     */
    private static StudentEntries identify(String owner, List<Piece> pieces) {
        for (Piece piece : pieces) {
            if (piece.file() == null && piece.entry() instanceof Entry.Stored receipt) {
                Matcher line = NAME_LINE.matcher(start(receipt));
                if (line.lookingAt() && owner.endsWith("_" + UniqueNames.clean(line.group("user")))) {
                    return StudentEntries.of(
                            UniqueNames.clean(line.group("name")), UniqueNames.clean(line.group("user")), false, null);
                }
            }
        }
        String[] words = owner.split("_", -1);
        return words.length == 2
                ? StudentEntries.of(words[1], words[1], false, null)
                : StudentEntries.of(owner, null, false, null);
    }

    private static String start(Entry.Stored receipt) {
        try (InputStream in = Files.newInputStream(receipt.content())) {
            return new String(in.readNBytes(NAME_LINE_BYTES), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }
}
