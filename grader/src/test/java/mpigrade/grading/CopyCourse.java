package mpigrade.grading;

import java.io.IOException;
import java.nio.file.Path;
import mpigrade.Grade;

/** A course whose one exercise is to copy a generated number into a file, for tests of all around the comparison. */
public final class CopyCourse {
    /** The generator makes SEED * 1001, so this number is the hidden run's whole input. */
    public static final String HIDDEN_INPUT = "777777";

    public static final String EXERCISE = """
            title: Copy a number
            ranks: [1]
            hiddenRanks: [{ count: 1, seed: 777 }]
            generator: make.c
            outputs: [{ file: out/copy.txt }]
            """;

    public static final String RIGHT = "fprintf(fopen(\"out/copy.txt\", \"w\"), \"%d\\n\", number);";

    private CopyCourse() {}

    public static Path write(Path folder) throws IOException {
        Grade.write(folder.resolve("testcases/copy.yaml"), EXERCISE);
        Grade.write(folder.resolve("testcases/copy.grading/make.c"), """
                #include <stdio.h>
                #include <stdlib.h>
                int main(int argc, char **argv) { printf("%d\\n", atoi(argv[1]) * 1001); }
                """);
        Grade.write(folder.resolve("reference/copy/copy.c"), program(RIGHT + " /* The solution. */"));
        return folder;
    }

    /** A program that reads the number, makes the folder for it, and runs these statements. */
    public static String program(String statements) {
        return """
                #include <mpi.h>
                #include <stdio.h>
                #include <stdlib.h>
                #include <sys/stat.h>
                #include <unistd.h>
                int main(void) {
                    int number;
                    MPI_Init(NULL, NULL);
                    scanf("%d", &number);
                    mkdir("out", 0755);
                    STATEMENTS
                    return MPI_Finalize();
                }
                """.replace("STATEMENTS", statements);
    }
}
