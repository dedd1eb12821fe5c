package mpigrade.classroom.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import mpigrade.Grade;
import mpigrade.intake.Format;

/** Writes a class as each LMS names its files. */
final class SampleDownloads {
    /** A student's number in the LMS is 100 plus their place here. */
    static final List<String> NAMES = List.of("Ada Sample", "Bob Sample", "Cy Sample", "Di Sample");

    /** One upload. It was made {@code number} hours after the start of 10 March 2026. */
    record Upload(int student, int number, String file, String text) {}

    private SampleDownloads() {}

    static Path write(Path folder, Format format, Collection<Upload> uploads) throws IOException {
        StringBuilder metadata = new StringBuilder();
        for (Upload upload : uploads) {
            String name = NAMES.get(upload.student());
            int id = 100 + upload.student();
            LocalDateTime time = LocalDateTime.of(2026, 3, 10, 0, 0).plusHours(upload.number());
            String prefix =
                    switch (format) {
                        case FOLDERS -> name + "/";
                        case MOODLE -> name + "_" + id + "_assignsubmission_file/";
                        case CANVAS ->
                            name.toLowerCase(Locale.ROOT).replaceFirst("(.*) (.*)", "$2$1") + "_" + id + "_"
                                    + (995 + upload.number()) + "_";
                        case BLACKBOARD ->
                            "Lab_u" + id + "_attempt_" + time.toString().replaceAll("[T:]", "-") + "-00_";
                        case GRADESCOPE -> "submission_" + (95 + upload.number()) + "/";
                    };
            Grade.write(folder.resolve(prefix + upload.file()), upload.text());
            metadata.append(
                    "submission_%d:\n  :submitters:\n  - :name: %s\n    :sid: '%d'\n  :created_at: %s:00.000000000 Z\n"
                            .formatted(
                                    95 + upload.number(),
                                    name,
                                    id,
                                    time.toString().replace('T', ' ')));
        }
        if (format == Format.GRADESCOPE) {
            Grade.write(folder.resolve("submission_metadata.yml"), metadata.toString());
        }
        return folder;
    }

    /** The text of every file in every version that a results folder keeps. */
    static Set<String> keptTexts(Path state) throws IOException {
        Set<String> texts = new HashSet<>();
        for (File zip : state.resolve("versions").toFile().listFiles((folder, name) -> name.endsWith(".zip"))) {
            try (ZipFile entries = new ZipFile(zip)) {
                for (ZipEntry entry : entries.stream().toList()) {
                    texts.add(new String(entries.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        return texts;
    }
}
