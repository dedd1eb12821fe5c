package mpigrade.intake.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Finds the imports and definitions of a Python source, and whether it does something when run, or only defines things. */
final class PythonScanner {
    private static final Set<String> NOT_CALLS = Set.of("if", "elif", "except", "assert", "raise");
    private static final int LONGEST_MODULE = 200;

    private final List<String> tokens;
    private final Set<String> modules = new LinkedHashSet<>();
    private final Map<String, String> exports = new HashMap<>();

    /** What it takes from modules, each as "module/name". */
    private final Set<String> uses = new LinkedHashSet<>();

    /** The module behind each name that a plain import binds. */
    private final Map<String, String> moduleNames = new HashMap<>();

    private boolean entryPoint;

    PythonScanner(List<String> tokens) {
        this.tokens = tokens;
    }

    Outline outline() {
        List<String> line = new ArrayList<>();
        int brackets = 0;
        int indentation = 0;
        int definition = Integer.MAX_VALUE;
        for (int i = 0; i <= tokens.size(); i++) {
            String token = Lexer.at(tokens, i);
            if (token.isEmpty() || (brackets == 0 && (Lexer.isBreak(token) || token.equals(";")))) {
                if (!line.isEmpty() && indentation <= definition) {
                    boolean defines = List.of("def", "class", "async").contains(line.get(0));
                    definition = defines ? indentation : Integer.MAX_VALUE;
                    entryPoint |= acts(line);
                    if (defines && indentation == 0) {
                        exports.put(Lexer.at(line, line.get(0).equals("async") ? 2 : 1), "");
                    }
                }
                readImport(line);
                line.clear();
                indentation = Lexer.isBreak(token) ? token.length() - 1 : indentation;
            } else if (!Lexer.isBreak(token)) {
                brackets = Math.max(0, brackets + ("([{".contains(token) ? 1 : ")]}".contains(token) ? -1 : 0));
                line.add(token);
            }
        }
        for (int i = 1; i < tokens.size(); i++) {
            if (tokens.get(i).equals(".") && moduleNames.containsKey(tokens.get(i - 1))) {
                uses.add(moduleNames.get(tokens.get(i - 1)) + "/" + Lexer.at(tokens, i + 1));
            }
        }
        return new Outline(entryPoint, List.copyOf(modules), exports, Set.of(), uses, Set.of(), Set.of());
    }

    /** A loop, a call for its effect, or the test for being run as a program. */
    private static boolean acts(List<String> line) {
        int end = 1;
        while (Lexer.at(line, end).equals(".")) {
            end += 2;
        }
        String first = line.get(0);
        return List.of("for", "while").contains(first)
                || (first.equals("if") && line.contains("__name__"))
                || (Lexer.isWord(first)
                        && !NOT_CALLS.contains(first)
                        && !(first.equals("sys") && !Lexer.at(line, 2).equals("exit"))
                        && Lexer.at(line, end).equals("("));
    }

    /** "from .a import b" may need "./a" and "./a/b"; "import a.b" needs "a" and "a/b". */
    private void readImport(List<String> line) {
        int keyword = line.indexOf("import");
        if (keyword < 0) {
            return;
        }
        int from = line.subList(0, keyword).indexOf("from");
        String base = "";
        if (from >= 0) {
            int first = from + 1;
            while (line.get(first).equals(".")) {
                first++;
            }
            int dots = first - from - 1;
            base = addModules(dots == 0 ? "" : "./" + "../".repeat(dots - 1), line.subList(first, keyword));
        }
        int start = keyword + 1;
        for (int i = start; i <= line.size(); i++) {
            if (i == line.size() || line.get(i).equals(",")) {
                String path = StringUtils.chop(addModules(base, line.subList(start, i)));
                if (from < 0) {
                    moduleNames.put(line.get(i - 1), path);
                    uses.add(path + "/*");
                } else {
                    uses.add(line.get(i - 1).equals("*") ? base + "*" : path);
                }
                start = i + 1;
            }
        }
    }

    /** Adds every package along a dotted name, and gives the folder that the last would be. */
    private String addModules(String folder, List<String> dottedName) {
        String path = folder;
        for (String token : dottedName) {
            if (token.equals("as") || path.length() > LONGEST_MODULE) {
                break;
            } else if (Lexer.isWord(token)) {
                modules.add(path + token);
                path = path + token + "/";
            }
        }
        return path;
    }
}
