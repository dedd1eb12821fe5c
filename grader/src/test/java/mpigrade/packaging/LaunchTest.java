package mpigrade.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import mpigrade.Grade;
import mpigrade.execution.toolchain.Commands;
import mpigrade.util.Permissions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** grade.sh on a stand-in for macOS: a PATH with only the few tools that it may use, and an engine that takes notes. */
class LaunchTest {
    @TempDir
    private Path folder;

    private Grade grade;

    @BeforeEach
    void playMacOs() throws IOException {
        program("uname", "echo Darwin");
        program("readlink", "[ $# = 1 ] && exec /usr/bin/readlink \"$1\"");
        for (String tool : List.of("bash", "find", "cksum", "sort", "cut", "dirname")) {
            Files.createSymbolicLink(
                    folder.resolve("bin/" + tool), Commands.find(tool).orElseThrow());
        }
        Path link = Files.createSymbolicLink(folder.resolve("bin/grade"), Grade.HOME.resolve("grade.sh"));
        grade = Grade.in(Files.createDirectory(folder.resolve("my work")))
                .script(link)
                .with("PATH", folder.resolve("bin"));
    }

    @Test
    void saysWhatToInstallOrToStart() throws IOException {
        assertThat(grade.run("check").expect(3).text()).contains("Docker or Podman", "neither is installed");
        program("docker", "exit 1");
        assertThat(grade.run("check").expect(3).text()).contains("docker is installed, but does not answer");
    }

    @Test
    void passesTheSameCommandAndSharesTheFoldersThatItNames() throws IOException {
        program("docker", "exit 1");
        program("podman", "[ \"$1\" = run ] || exit 0; printf '%s\\n' \"$@\"; exit 1");
        Path reports = Files.createDirectory(folder.resolve("reports"));
        Path work = folder.resolve("my work");

        List<String> words = grade.run("check", "$a b.c", "--json=../reports/new/r.json", "--arg", "1/2", "")
                .expect(1)
                .out()
                .lines()
                .toList();

        assertThat(words)
                .containsSequence("--workdir", work.toString())
                .endsWith("check", "$a b.c", "--json=../reports/new/r.json", "--arg", "1/2", "");
        assertThat(words.stream().filter(word -> word.contains(":/") && word.startsWith("/")))
                .containsExactly(work + ":" + work, Grade.HOME + ":" + Grade.HOME, reports + ":" + reports);
    }

    private void program(String name, String script) throws IOException {
        Permissions.set(Grade.write(folder.resolve("bin").resolve(name), "#!/bin/sh\n" + script + "\n"), "rwxr-xr-x");
    }
}
