package mpigrade.classroom.batch;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import mpigrade.classroom.gradebook.Enrolment;
import mpigrade.intake.Format;
import mpigrade.intake.HandIn;
import mpigrade.model.result.Report.Notice;
import org.jspecify.annotations.Nullable;

/**
 * Whose feedback may go into the zip for Moodle. A group's folder bears the group's number, which some versions of
 * Moodle read as a participant's and others as a group's. No name is safe in both, so groups are left out.
 *
 * @param prefixes what stands before the feedback file's name in the zip, by student id
 */
record MoodleDelivery(Map<String, String> prefixes, List<Notice> notices) {
    static final String ZIP = "moodle-feedback.zip";

    /** Words and signs that the names of groups have, and those of people do not. */
    private static final Pattern GROUP_NAME = Pattern.compile(
            "(?iU)\\b(team|group|groupe|groep|grupp?[aeo]?|[eé]quipe|equipo|skupina|t[ýí]m|zespół|pair)(\\b|\\d)|amp;|\\+| and |^\\P{L}*$");

    /** Without a worksheet, the download's names are the only sign that it is one of groups. */
    static MoodleDelivery of(List<HandIn> handIns, @Nullable Enrolment enrolment) {
        List<HandIn> fromMoodle = handIns.stream()
                .filter(handIn -> handIn.feedbackPrefix() != null)
                .toList();
        Enrolment worksheet = enrolment != null && enrolment.lms() == Format.MOODLE ? enrolment : null;
        boolean looksLikeGroups = fromMoodle.stream()
                .anyMatch(handIn -> handIn.lmsId() == null
                        || GROUP_NAME.matcher(handIn.name()).find());
        Map<String, String> prefixes = new HashMap<>();
        List<Notice> notices = new ArrayList<>();
        for (HandIn handIn : fromMoodle) {
            if (worksheet == null ? !looksLikeGroups : worksheet.isIndividual(handIn.id())) {
                prefixes.put(handIn.id(), handIn.feedbackPrefix());
            } else {
                notices.add(new Notice(
                        "feedback_not_in_zip",
                        handIn.id(),
                        "No worksheet shows this to be one person's hand-in, and Moodle may deliver a group's feedback to a"
                                + " stranger. Attach its file from feedback/ in Moodle yourself."));
            }
        }
        if (!prefixes.isEmpty()) {
            String groups = worksheet != null
                    ? ""
                    : " If these hand-ins are by groups, do not upload the zip: it may reach strangers.";
            notices.add(new Notice(
                    "upload_order",
                    ZIP,
                    "Upload the filled worksheet first, and this zip after it. The zip changes each grade record, and Moodle"
                            + " then skips the rows of any worksheet that was downloaded before." + groups));
        }
        return new MoodleDelivery(prefixes, notices);
    }
}
