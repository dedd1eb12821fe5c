package mpigrade.course;

import java.util.List;
import java.util.regex.Pattern;
import mpigrade.model.Build;
import mpigrade.model.SourceFile;

/**
 * What an exercise's file is recognised by. Reading these for the whole course is far quicker than loading it.
 *
 * @param tellTales finding any one of them in a source marks it as this exercise's
 * @param build has the course's driver, which says what a student's file must define
 */
public record FileRecognition(List<String> aliases, List<Pattern> tellTales, List<SourceFile> skeletons, Build build) {}
