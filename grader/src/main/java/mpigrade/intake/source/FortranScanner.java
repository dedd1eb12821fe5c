package mpigrade.intake.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Finds the program, modules and external procedures of a Fortran source, and those that it uses. */
final class FortranScanner {
    /** Stands before a module's name among the names that a source uses and defines. */
    static final String MODULE = "module ";

    private static final String SUBMODULE = "submodule of ";
    private static final Set<String> UNITS =
            Set.of("program", "module", "submodule", "subroutine", "function", "procedure", "interface");
    private static final Set<String> TYPES =
            Set.of("integer", "real", "double", "complex", "logical", "character", "type", "class", "dimension");

    private final List<String> tokens;
    private final List<String> includes = new ArrayList<>();
    private final Map<String, String> exports = new HashMap<>();
    private final Set<String> defines = new HashSet<>();
    private final Set<String> uses = new LinkedHashSet<>();
    private final Set<String> arrays = new HashSet<>();
    private final List<String> open = new ArrayList<>();
    private boolean entryPoint;

    FortranScanner(List<String> tokens) {
        this.tokens = tokens;
    }

    Outline outline() {
        List<String> statement = new ArrayList<>();
        boolean continued = false;
        for (int i = 0; i <= tokens.size(); i++) {
            String token = Lexer.at(tokens, i);
            if (token.isEmpty() || token.equals(";") || (Lexer.isBreak(token) && !continued)) {
                read(statement);
                statement.clear();
            } else if (!Lexer.isBreak(token)) {
                continued = token.equals("&");
                boolean label = statement.isEmpty() && !Lexer.isWord(token);
                if (!continued && !label) {
                    statement.add(Lexer.isWord(token) ? token.toLowerCase(Locale.ROOT) : token);
                }
            }
        }
        uses.removeIf(arrays::contains);
        return new Outline(entryPoint, includes, exports, defines, uses, Set.of(), Set.of());
    }

    private void read(List<String> statement) {
        String first = Lexer.at(statement, 0);
        String second = Lexer.at(statement, 1);
        int procedure = Math.max(statement.indexOf("subroutine"), statement.indexOf("function"));
        if (first.isEmpty() || second.equals("=")) {
            readUses(statement);
        } else if (first.startsWith("end")
                && (first.equals("end")
                        ? second.isEmpty() || UNITS.contains(second)
                        : UNITS.contains(first.substring(3)))) {
            // A main program needs no "program" line.
            entryPoint |= open.isEmpty();
            open.subList(Math.max(0, open.size() - 1), open.size()).clear();
        } else if (procedure >= 0 && Lexer.isWord(Lexer.at(statement, procedure + 1))) {
            begin("procedure", statement.get(procedure + 1));
            if (inInterfaceBody() && statement.contains("bind")) {
                // bind(C, name="save_png") names the C function.
                statement.stream()
                        .filter(token -> token.length() > 2 && "\"'".indexOf(token.charAt(0)) >= 0)
                        .forEach(name ->
                                uses.add(name.substring(1, name.length() - 1).toLowerCase(Locale.ROOT)));
            }
        } else if (first.equals("program") || (first.equals("contains") && open.isEmpty())) {
            entryPoint = true;
            open.add("program");
        } else if (first.equals("interface") || second.equals("interface")) {
            defines.add(second);
            open.add("interface");
        } else if (first.equals("module") && statement.size() == 2) {
            begin(first, MODULE + second);
        } else if (first.equals("module") && !inInterface()) {
            open.add("procedure");
        } else if (first.equals("submodule")) {
            uses.add(MODULE + Lexer.at(statement, 2));
            begin(first, SUBMODULE + Lexer.at(statement, 2));
        } else if (first.equals("use")) {
            String name = Lexer.at(statement, second.equals(",") ? 5 : second.equals(":") ? 3 : 1);
            uses.addAll(List.of(MODULE + name, SUBMODULE + name));
        } else if (first.equals("include") && second.length() > 2) {
            includes.add(second.substring(1, second.length() - 1));
        } else {
            readUses(statement);
        }
    }

    private void begin(String unit, String name) {
        (inInterface() ? uses : defines).add(name);
        if (open.isEmpty()) {
            exports.put(name, "");
        }
        open.add(unit);
    }

    private boolean inInterfaceBody() {
        return Lexer.at(open, open.size() - 2).equals("interface");
    }

    private boolean inInterface() {
        return Lexer.at(open, open.size() - 1).equals("interface");
    }

    /** An array's element looks like a call, so the names that are declared as arrays are set aside. */
    private void readUses(List<String> statement) {
        boolean declaration = TYPES.contains(Lexer.at(statement, 0));
        boolean dimensioned = statement.contains("dimension");
        boolean external = statement.contains("external");
        for (int i = 1; i < statement.size(); i++) {
            boolean applied = Lexer.at(statement, i + 1).equals("(");
            if (!Lexer.isWord(statement.get(i))) {
                continue;
            }
            if (declaration && !external && (applied || dimensioned)) {
                arrays.add(statement.get(i));
            } else if (applied || external || statement.get(i - 1).equals("call")) {
                uses.add(statement.get(i));
            }
        }
    }
}
