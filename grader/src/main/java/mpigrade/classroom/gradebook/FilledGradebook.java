package mpigrade.classroom.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import mpigrade.model.result.Report;

/**
 * The copy of a gradebook to upload.
 *
 * @param grades how many cells were filled in
 * @param notices everyone whose cell stays as it was, or who has none, and why
 */
public record FilledGradebook(String text, int grades, List<Report.Notice> notices) {
    public byte[] bytes() {
        return text.getBytes(UTF_8);
    }
}
