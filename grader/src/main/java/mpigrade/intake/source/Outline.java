package mpigrade.intake.source;

import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.model.Language;
import mpigrade.model.SourceFile;

/**
 * What a source gives to a program and takes from it.
 *
 * @param files what it includes or imports, as relative paths; a Python module's has no extension
 * @param exports the names that other files can use, each with the parameters that tell C++ overloads apart
 * @param defines all that it defines, exported or not
 * @param uses names that something must define
 * @param declares names that something must define if the program {@code mentions} them
 */
record Outline(
        boolean entryPoint,
        List<String> files,
        Map<String, String> exports,
        Set<String> defines,
        Set<String> uses,
        Set<String> declares,
        Set<String> mentions) {

    /** In place of parameters, for a C variable with no first value, which several files may define. */
    static final String MAY_REPEAT = "may repeat";

    static Outline of(SourceFile file, Language language) {
        List<String> tokens = new Lexer(file, language).tokens();
        return switch (language) {
            case JAVA -> new JavaScanner(tokens).outline();
            case PYTHON -> new PythonScanner(tokens).outline();
            case C, CPP -> new CScanner(tokens, language == Language.CPP).outline();
            case FORTRAN -> new FortranScanner(tokens).outline();
        };
    }

    int size() {
        return files.size() + defines.size() + uses.size() + declares.size() + mentions.size();
    }
}
