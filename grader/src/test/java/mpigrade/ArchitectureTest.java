package mpigrade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the code to the layers in docs/development.md. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("mpigrade");

    /** From the top down. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("cli"),
            List.of("authoring", "classroom", "packaging"),
            List.of("grading", "report"),
            List.of("analysis", "execution"),
            List.of("course", "intake"),
            List.of("model"),
            List.of("util"));

    @Test
    void everyClassIsInALayer() {
        assertThat(CLASSES.stream()
                        .map(each -> each.getPackageName().split("\\.", -1)[1])
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(
                        LAYERS.stream().flatMap(List::stream).toList());
    }

    @Test
    void aPackageUsesOnlyTheLayersBelowIt() {
        for (int level = 1; level < LAYERS.size(); level++) {
            for (String name : LAYERS.get(level)) {
                String[] notBelow = LAYERS.subList(0, level + 1).stream()
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(other -> "mpigrade." + other + "..")
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("mpigrade." + name + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(notBelow)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("mpigrade.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void analysisStartsNoProcessAndExpressionsTouchNoFile() {
        noClasses()
                .that()
                .resideInAPackage("mpigrade.analysis..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Process.class, ProcessBuilder.class)
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("mpigrade.course.expression..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, Process.class, ProcessBuilder.class)
                .check(CLASSES);
    }

    /** The two exceptions are programs of their own, which run in other processes. */
    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("mpigrade.cli")
                .and()
                .haveNameNotMatching(".*\\.(CompilerWorker|RankRehearsal)")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream().filter(JavaClass::isTopLevelClass).map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }
}
