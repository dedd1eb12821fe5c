package mpigrade.analysis.diagnosis;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;
import mpigrade.grading.Settings;
import mpigrade.model.Language;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

class CorpusIT {
    @TestFactory
    Stream<DynamicTest> everyProgramGetsItsDiagnosis() throws IOException {
        return Corpus.run(new Settings(null, null, true, true, 0), language -> true);
    }

    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> aPlainLaunchGivesTheSame() throws IOException {
        return Corpus.run(new Settings(null, null, false, true, 0), language -> true);
    }

    /** The conda build has no Java bindings. */
    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> openMpi5GivesTheSame() throws IOException {
        String bin = Objects.requireNonNull(System.getenv("MPIGRADE_TEST_CONDA"), "MPIGRADE_TEST_CONDA") + "/bin/";
        return Corpus.run(
                new Settings(bin + "mpirun", bin + "python", true, true, 0), language -> language != Language.JAVA);
    }
}
