package mpigrade.intake.lms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mpigrade.intake.files.Entry;
import mpigrade.intake.files.FileKind;
import org.apache.commons.lang3.math.NumberUtils;

/** "name_LATE_user_attachment_file", or with anonymous marking "LATE_anon_id_attachment_file". */
public final class Canvas {
    /** Everyone's name in the download of an anonymous assignment. */
    public static final String ANONYMOUS_NAME = "anon";

    private static final String REST = "_((?<attachment>\\d+)_(?<file>.+)|(text|link)\\.html)";
    private static final Pattern ANONYMOUS =
            Pattern.compile("(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]{5})" + REST);

    /** In "team_2_1234_56789_ring.c", the short number before two long ones ends the name. */
    private static final Pattern NAMED = Pattern.compile(
            "(?<name>[^.].*?(_\\d{1,2}(?=_\\d{3,}_(\\d{3,}_|text\\.html|link\\.html)))?)_(?<late>LATE_)?(?<id>\\d+)"
                    + REST);

    private Canvas() {}

    public static SortedEntries sort(List<Entry> entries) {
        Map<String, StudentEntries> students = new LinkedHashMap<>();
        List<Entry> strays = new ArrayList<>();
        for (Entry entry : entries) {
            // Canvas makes no folders, and a student's own may well be called "ada_2024_1_lab".
            Optional<Matcher> match = Stream.of(ANONYMOUS, NAMED)
                    .map(pattern -> pattern.matcher(entry.name()))
                    .filter(matcher -> !(entry instanceof Entry.Folder) && matcher.matches())
                    .findFirst();
            if (match.isEmpty()) {
                strays.add(entry);
                continue;
            }
            Matcher parts = match.get();
            StudentEntries fresh =
                    StudentEntries.of(parts.group("name"), parts.group("id"), parts.group("late") != null, null);
            StudentEntries student = students.computeIfAbsent(fresh.id(), id -> fresh);
            if (parts.group("file") == null) {
                student.leaveOut(entry.name().substring(parts.end("id") + 1), "text or a link, not a file");
            } else {
                student.add(entry, parts.group("file"));
                // Canvas numbers its attachments in the order in which they were uploaded.
                student.attempts().add(new Attempt(NumberUtils.toLong(parts.group("attachment")), null));
            }
        }
        SortedEntries sorted = new SortedEntries(List.copyOf(students.values()), strays);
        return isChance(sorted) ? new SortedEntries(List.of(), entries) : sorted;
    }

    /** Whether the names only look like Canvas's, as "notes_2026_03_lab.txt" does: most share one number, or none is code. */
    private static boolean isChance(SortedEntries sorted) {
        long users =
                sorted.students().stream().map(StudentEntries::lmsId).distinct().count();
        boolean work = sorted.students().stream()
                .flatMap(student -> student.entries().stream())
                .anyMatch(entry -> FileKind.of(entry.name()).mayHoldWork());
        return 2 * users <= sorted.students().size()
                || (!work && sorted.strays().stream().anyMatch(Folders::isStudent));
    }
}
