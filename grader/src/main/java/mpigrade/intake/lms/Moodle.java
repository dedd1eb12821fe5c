package mpigrade.intake.lms;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import mpigrade.intake.files.Entry;

/** "Name_1234_assignsubmission_file" as a folder, or before each file's name. The default group has no number. */
public final class Moodle {
    private static final Pattern ENTRY = Pattern.compile(
            "(?<head>(?<name>[^.].*?)(_(?<id>\\d+))?_assignsubmission_(?<plugin>[a-z0-9]+))(_(?<file>.*))?");

    private Moodle() {}

    public static SortedEntries sort(List<Entry> entries) {
        Map<String, StudentEntries> students = new LinkedHashMap<>();
        List<Entry> strays = new ArrayList<>();
        for (Entry entry : entries) {
            Matcher parts = ENTRY.matcher(entry.name());
            if (!parts.matches()) {
                strays.add(entry);
                continue;
            }
            String file = parts.group("file") == null ? "" : parts.group("file");
            String prefix = file.isEmpty() ? entry.name() + "/" : parts.group("head") + "_";
            StudentEntries fresh = StudentEntries.of(parts.group("name"), parts.group("id"), false, prefix);
            StudentEntries student = students.computeIfAbsent(fresh.id(), id -> fresh);
            if (parts.group("plugin").equals("file")) {
                student.add(entry, file);
            } else {
                student.leaveOut(parts.group("plugin"), "typed into Moodle, not handed in as a file");
            }
        }
        return new SortedEntries(List.copyOf(students.values()), strays);
    }
}
