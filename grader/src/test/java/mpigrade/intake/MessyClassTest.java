package mpigrade.intake;

import static mpigrade.intake.SampleHandIns.CYLINDER;
import static mpigrade.intake.SampleHandIns.HELLO;
import static mpigrade.intake.SampleHandIns.RING;
import static mpigrade.intake.SampleHandIns.SKELETON;
import static mpigrade.intake.SampleHandIns.SPLIT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import mpigrade.model.SourceFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MessyClassTest {
    private static final List<Map<String, String>> WORK = List.of(
            Map.of("1.py", SPLIT, "2.py", RING, "uloha-3.py", "import util\n" + CYLINDER, "util.py", "x = 1\n"),
            Map.of("comm_split.py", SKELETON, "mine.py", RING),
            Map.of(
                    "cylinder.c", "#include \"sum.h\"\nint main() { return sum(); }\n",
                    "sum.h", "int sum();\n",
                    "sum.c", "int sum() { return 0; }\n"),
            Map.of(
                    "ScatterRows.java",
                            "public class ScatterRows { public static void main(String[] a) { Row.show(); } }\n",
                    "Row.java", "class Row { static void show() {} }\n"),
            Map.of("a/cart_ring.py", RING, "b/unknown.py", HELLO));

    @TempDir
    Path temporary;

    @ParameterizedTest
    @EnumSource(Format.class)
    void aMessyClassGivesTheSubmissionsOfItsCleanFolder(Format format) {
        Map<String, Map<String, String>> students = new TreeMap<>();
        for (int number = 0; number < 30; number++) {
            Map<String, String> files = new HashMap<>(WORK.get(number % WORK.size()));
            String name = (number % 3 == 0 ? "étudiant-" : "student-") + number;
            files.replaceAll((path, text) -> text.equals(SKELETON) ? text : text + "/* " + name + " */\n");
            students.put(name, files);
        }
        Map<String, List<Object>> clean =
                submissions(MessyDownload.clean(students, temporary.resolve("clean")), Format.FOLDERS);
        MessyDownload download = new MessyDownload(format, students);

        assertThat(clean).hasSize(30);
        assertThat(clean.get("student-2").get(2)).asInstanceOf(LIST).hasSize(3);
        assertThat(submissions(download.zipped(temporary), format)).isEqualTo(clean);
        assertThat(submissions(download.unpacked(temporary.resolve("unpacked")), format))
                .isEqualTo(clean);
    }

    /** By student, for each exercise the texts to build or the verdict. */
    private Map<String, List<Object>> submissions(Path source, Format format) {
        ClassList list = ClassReader.read(source, temporary.resolve("scratch"), Set.of());
        assertThat(list.format()).isEqualTo(format);
        assertThat(list.unclaimed()).noneMatch(HandIn.Skipped::mayHideWork);
        Map<String, List<Object>> submissions = new TreeMap<>();
        for (HandIn handIn : list.handIns()) {
            submissions.put(
                    handIn.name(),
                    SampleHandIns.matchAll(Programs.of(handIn)).byExercise().values().stream()
                            .<Object>map(match -> match instanceof ExerciseMatch.Found found
                                    ? found.submission().sources().stream()
                                            .map(SourceFile::text)
                                            .toList()
                                    : ((ExerciseMatch.Unresolved) match).verdict())
                            .toList());
        }
        return submissions;
    }
}
