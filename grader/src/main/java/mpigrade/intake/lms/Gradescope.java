package mpigrade.intake.lms;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mpigrade.intake.files.Entry;
import mpigrade.intake.lms.Submitters.Person;
import mpigrade.intake.lms.Submitters.Upload;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Folders "submission_1234", and a file that says whose they are. Each resubmission gets a higher number. */
public final class Gradescope {
    public static final String METADATA = "submission_metadata.yml";

    private static final Pattern FOLDER = Pattern.compile("submission_\\d+");

    private Gradescope() {}

    public static SortedEntries sort(List<Entry> entries) {
        Map<String, Upload> submitters = null;
        Map<String, Entry> folders = new TreeMap<>();
        List<Entry> strays = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry instanceof Entry.Stored file && entry.name().equals(METADATA)) {
                submitters = Submitters.read(file.content());
            } else if (!FOLDER.matcher(entry.name()).matches() || folders.putIfAbsent(entry.name(), entry) != null) {
                strays.add(entry);
            }
        }
        if (submitters == null) {
            return new SortedEntries(List.of(), entries);
        }
        submitters.keySet().stream()
                .filter(name -> FOLDER.matcher(name).matches())
                .forEach(name -> folders.putIfAbsent(
                        name, new Entry.Omitted(name, "listed in " + METADATA + ", but not in the download", true)));
        List<StudentEntries> students = new ArrayList<>();
        for (Entry folder : folders.values()) {
            Upload upload = submitters.getOrDefault(folder.name(), Upload.UNKNOWN);
            StudentEntries student = student(folder.name(), upload.people());
            long number = NumberUtils.toLong(StringUtils.getDigits(folder.name()));
            student.attempts().add(new Attempt(number, upload.time()));
            student.add(folder, folder instanceof Entry.Folder ? "" : folder.name());
            students.add(student);
        }
        return new SortedEntries(students, strays);
    }

    private static StudentEntries student(String folder, List<Person> people) {
        if (people.isEmpty()) {
            return StudentEntries.of(folder, null, false, null)
                    .inDoubt(METADATA + " does not say who handed in " + folder
                            + ". Match it to a student in Gradescope, and export again.");
        }
        String names = people.stream().map(Person::name).collect(Collectors.joining(" & "));
        String ids = people.stream().map(Person::id).filter(id -> !id.isEmpty()).collect(Collectors.joining(", "));
        return StudentEntries.of(names, ids.isEmpty() ? null : ids, false, null);
    }
}
