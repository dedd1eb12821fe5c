package mpigrade.intake;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import mpigrade.intake.source.CourseCode;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;

/** How to recognise the file for one exercise; {@code languages} are those in which it may be handed in. */
public record WantedFile(
        String exercise,
        List<String> aliases,
        List<Pattern> tellTales,
        List<SourceFile> skeletons,
        Set<Language> languages,
        CourseCode code) {
    public WantedFile(
            String exercise,
            List<String> aliases,
            List<Pattern> tellTales,
            List<SourceFile> skeletons,
            Set<Language> languages) {
        this(exercise, aliases, tellTales, skeletons, languages, CourseCode.NONE);
    }
}
