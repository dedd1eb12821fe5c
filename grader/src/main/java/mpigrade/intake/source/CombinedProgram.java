package mpigrade.intake.source;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import mpigrade.intake.files.UniqueNames;
import mpigrade.intake.source.ProgramFiles.Part;
import mpigrade.model.Build;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;
import mpigrade.model.Submission;
import org.apache.commons.lang3.StringUtils;

/** Puts the course's files together with a student's. Where both have a file of one name, the course's counts. */
public final class CombinedProgram {
    private final Submission student;
    private final String folder;
    private final Map<String, SourceFile> byPath = new LinkedHashMap<>();
    private final Set<String> fromCourse = new HashSet<>();

    private CombinedProgram(Submission student, String folder) {
        this.student = student;
        this.folder = folder;
    }

    /** Its main source is the course's driver, if there is one. */
    public static Submission of(Submission handedIn, Build build) {
        Build.Options options = build.of(handedIn.language());
        Submission student = options.project() == null ? handedIn : ProjectFolder.withOriginalNames(handedIn, options);
        if (options.files().isEmpty() && build.replacements().isEmpty()) {
            return student;
        }
        List<SourceFile> files = options.files().isEmpty() ? unlistedFiles(student, build) : options.files();
        CombinedProgram combined = new CombinedProgram(student, ProjectFolder.of(student, options));
        student.sources().forEach(source -> combined.addStudents(source, files, build.replacements()));
        files.forEach(combined::addCourses);
        return combined.finish(new CourseSources(student.language(), files));
    }

    /** Even where the exercise lists no files, a driver in its folder is built if it calls the student's function. */
    private static List<SourceFile> unlistedFiles(Submission student, Build build) {
        List<SourceFile> code = build.replacements().stream()
                .filter(file -> Language.ofFile(file.path())
                        .map(student.language()::equals)
                        .orElse(student.language().isCompiled()))
                .toList();
        CourseSources course = new CourseSources(student.language(), code);
        return student.sources().stream().map(Source::of).anyMatch(course::isCompletedBy) ? code : List.of();
    }

    private void addStudents(SourceFile source, List<SourceFile> files, List<SourceFile> replacements) {
        Optional<SourceFile> listed = namesake(source, files);
        Optional<SourceFile> replacement = listed.or(() -> namesake(source, replacements));
        if (replacement.isEmpty()) {
            byPath.put(source.path(), source);
        } else if (listed.isEmpty() || student.included().contains(source.path()) || Language.isHeader(source.path())) {
            // It stays where the student's other files look for it.
            byPath.put(
                    source.path(),
                    new SourceFile(source.path(), replacement.get().text()));
            fromCourse.add(source.path());
        }
    }

    private static Optional<SourceFile> namesake(SourceFile source, List<SourceFile> files) {
        return files.stream()
                .filter(file ->
                        file.name().equals(source.name()) && !file.name().equals("__init__.py"))
                .findFirst();
    }

    private void addCourses(SourceFile file) {
        String path = UniqueNames.join(folder, file.path());
        byPath.put(path, new SourceFile(path, packageLine(file) + file.text()));
        fromCourse.add(path);
    }

    /** An IDE puts a student's class in a package, where the course's can use it only from inside. */
    private String packageLine(SourceFile file) {
        if (student.language() != Language.JAVA
                || !new JavaScanner(file).packagePrefix().isEmpty()) {
            return "";
        }
        String prefix = new JavaScanner(student.main()).packagePrefix();
        return prefix.isEmpty() ? "" : "package " + StringUtils.chop(prefix) + "; ";
    }

    private Submission finish(CourseSources course) {
        if (student.language() == Language.PYTHON) {
            student.sources().forEach(source -> addAliases(source, course.modulesMetBy(Source.of(source))));
            if (course.driver().isPresent()
                    && student.sources().stream().map(Source::of).noneMatch(course::isCompletedBy)) {
                // The student is then told that the function is missing, and not that the machine lacks a package.
                addAliases(student.main(), course.modulesNeeded());
            }
        }
        Set<String> included = new HashSet<>(student.included());
        if (student.language().isCompiled()) {
            Set<String> names = course.includes();
            byPath.values().stream()
                    .filter(file -> names.contains(file.name()))
                    .forEach(file -> included.add(file.path()));
        }
        String mainPath = course.driver()
                .map(driver -> UniqueNames.join(folder, driver.path()))
                .orElse(student.main().path());
        SourceFile main = byPath.getOrDefault(mainPath, student.main());
        byPath.remove(mainPath);
        List<SourceFile> helpers = new ArrayList<>(byPath.values());
        return new Submission(
                student.language(),
                main,
                student.language() == Language.FORTRAN ? inModuleOrder(helpers) : helpers,
                included,
                student.attachments(),
                fromCourse);
    }

    /** The driver imports a module by name. If the student's file has another, a module of that name runs it. */
    private void addAliases(SourceFile source, Set<String> modules) {
        for (String module : modules) {
            String path = UniqueNames.join(folder, module + ".py");
            if (!byPath.containsKey(path) && byPath.containsKey(source.path())) {
                String literal = new TextNode(source.path()).toString();
                String up = "/..".repeat(path.split("/", -1).length);
                String text = "__file__ = __import__('os').path.normpath(__file__ + '" + up + "/' + " + literal + ")\n"
                        + "exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))\n";
                addCourses(new SourceFile(module + ".py", text));
            }
        }
    }

    private static List<SourceFile> inModuleOrder(List<SourceFile> files) {
        List<Part> parts = files.stream()
                .map(file -> new Part(Source.of(file), file.path(), false))
                .toList();
        return ModuleOrder.of(parts).stream().map(Part::file).toList();
    }
}
