package mpigrade.intake.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the includes of a C or C++ source, and the functions and variables that it defines, declares and uses. */
final class CScanner {
    private static final Set<String> SCOPE_WORDS = Set.of("namespace", "class", "struct", "union");
    private static final Set<String> NOT_FUNCTIONS = Set.of("__attribute__", "alignas", "decltype", "static_assert");
    /** After a stray brace these look like the definitions of functions, which every other file would then need. */
    private static final Set<String> STATEMENTS = Set.of("if", "for", "while", "switch", "return", "sizeof");

    private static final int LONGEST_SCOPE = 200;

    private final List<String> code = new ArrayList<>();
    private final boolean cpp;
    private final List<String> includes = new ArrayList<>();
    private final Map<String, String> exports = new HashMap<>();
    private final Set<String> defines = new HashSet<>();
    private final Set<String> calls = new LinkedHashSet<>();
    private final Set<String> declares = new LinkedHashSet<>();
    /** An operator is used without being named. */
    private final Set<String> mentions = new HashSet<>(List.of("operator"));

    private final List<Scope> scopes = new ArrayList<>(List.of(new Scope("", false, true)));

    /** The file, a namespace or a class; {@code prefix} is such as "Ring::". */
    private record Scope(String prefix, boolean isClass, boolean exported) {}

    CScanner(List<String> tokens, boolean cpp) {
        this.cpp = cpp;
        int start = 0;
        for (int end = 0; end <= tokens.size(); end++) {
            if (end == tokens.size() || Lexer.isBreak(tokens.get(end))) {
                readLine(tokens.subList(start, end));
                start = end + 1;
            }
        }
    }

    private void readLine(List<String> line) {
        if (!Lexer.at(line, 0).equals("#")) {
            code.addAll(line);
        } else if (Lexer.at(line, 1).equals("include") && Lexer.at(line, 2).startsWith("\"")) {
            includes.add(line.get(2).replace("\"", ""));
        } else if (Lexer.at(line, 1).equals("include") && Lexer.at(line, 2).equals("<") && line.contains(">")) {
            includes.add(String.join("", line.subList(3, line.indexOf(">"))));
        } else if (Lexer.at(line, 1).equals("define") && line.size() > 2) {
            defines.add(line.get(2));
            readUses(line.subList(3, line.size()));
        }
    }

    Outline outline() {
        int start = 0;
        for (int i = 0; i < code.size(); i++) {
            String token = code.get(i);
            if (!"{};".contains(token)) {
                continue;
            }
            List<String> head = code.subList(start, i);
            if (token.equals("}") && scopes.size() > 1) {
                scopes.remove(scopes.size() - 1);
            } else if (token.equals(";")) {
                readDeclaration(head, false);
            } else if (token.equals("{") && !opensScope(head)) {
                readDeclaration(head, true);
                int end = closer(code, i, "{", "}");
                readUses(code.subList(i, end));
                i = end;
            }
            start = i + 1;
        }
        return new Outline(exports.containsKey("main"), includes, exports, defines, calls, declares, mentions);
    }

    private boolean opensScope(List<String> head) {
        Scope around = scope();
        if (head.size() == 2 && head.get(0).equals("extern")) {
            return scopes.add(around);
        }
        int word = head.size() - 1;
        while (word >= 0 && !SCOPE_WORDS.contains(head.get(word))) {
            word--;
        }
        if (word < 0 || head.contains("(") || head.contains("=")) {
            return false;
        }
        String name = Lexer.at(head, word + 1);
        boolean isClass = !head.get(word).equals("namespace");
        String prefix = name.length() < LONGEST_SCOPE ? name + "::" : "";
        return scopes.add(new Scope(prefix, isClass, around.exported() && !isClass && !name.isEmpty()));
    }

    private void readDeclaration(List<String> head, boolean hasBody) {
        if (head.size() < 2 || head.contains("typedef") || head.contains("using") || head.contains("enum")) {
            return;
        }
        int open = 1;
        while (open < head.size()
                && !head.get(open).equals("(")
                && !head.get(open).equals("=")) {
            open = NOT_FUNCTIONS.contains(head.get(open)) ? closer(head, open + 1, "(", ")") + 1 : open + 1;
        }
        int operator = head.indexOf("operator");
        if (operator >= 0
                || (Lexer.at(head, open).equals("(")
                        && !Lexer.at(head, open + 1).equals("*"))) {
            int end = closer(head, open, "(", ")");
            String parameters = cpp ? String.join(" ", head.subList(Math.min(open, end), end)) : "";
            add(head, operator >= 0 ? operator : open - 1, hasBody, parameters, isExported(head));
            readUses(head.subList(end, head.size()));
        } else if (head.size() > 2 || !SCOPE_WORDS.contains(head.get(0))) {
            readVariables(head);
        }
    }

    private void readVariables(List<String> head) {
        boolean definition = !head.contains("extern") && !scope().isClass();
        boolean exported = isExported(head) && !(cpp && head.contains("const"));
        boolean named = false;
        for (int i = 1; i <= head.size(); i++) {
            String token = Lexer.at(head, i);
            if (!named && "=,[)".contains(token)) {
                add(head, i - 1, definition, cpp || head.contains("=") ? "" : Outline.MAY_REPEAT, exported);
                named = true;
            } else if (token.equals(",")) {
                named = false;
            } else if (named && token.equals("(")) {
                i = Math.min(closer(head, i, "(", ")"), head.size());
            }
        }
        int value = head.indexOf("=");
        readUses(value < 0 ? List.of() : head.subList(value, head.size()));
    }

    private boolean isExported(List<String> head) {
        return scope().exported() && head.stream().noneMatch(List.of("static", "inline", "constexpr")::contains);
    }

    private void add(List<String> head, int index, boolean definition, String parameters, boolean exported) {
        if (!Lexer.isWord(Lexer.at(head, index)) || STATEMENTS.contains(head.get(index))) {
            return;
        }
        int colon = index - (Lexer.at(head, index - 1).equals("~") ? 2 : 1);
        boolean qualified =
                Lexer.at(head, colon).equals(":") && Lexer.at(head, colon - 1).equals(":");
        String name = (qualified ? Lexer.at(head, colon - 2) + "::" : scope().prefix()) + head.get(index);
        if (definition && exported) {
            exports.put(name, parameters);
        }
        (definition ? defines : declares).add(name);
    }

    private void readUses(List<String> body) {
        for (int i = 0; i < body.size(); i++) {
            String token = body.get(i);
            if (Lexer.isWord(token)) {
                mentions.add(token);
                // C lets a function be called undeclared, and both languages let it be declared inside another.
                String before = Lexer.at(body, i - 1);
                boolean called = Lexer.at(body, i + 1).equals("(") && !before.equals(".");
                if ((called && (!cpp || Lexer.isWord(before)))
                        || Lexer.at(body, i - 2).equals("extern")) {
                    calls.add(token);
                }
            }
        }
    }

    /** The index of the bracket that closes the first at or after {@code from}, or the size if none does. */
    private static int closer(List<String> tokens, int from, String opening, String closing) {
        int depth = 0;
        for (int i = from; i < tokens.size(); i++) {
            depth += tokens.get(i).equals(opening) ? 1 : 0;
            if (tokens.get(i).equals(closing) && --depth <= 0) {
                return i;
            }
        }
        return tokens.size();
    }

    private Scope scope() {
        return scopes.get(scopes.size() - 1);
    }
}
