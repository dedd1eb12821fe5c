package mpigrade.course.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.util.Suggestions;
import org.apache.commons.jexl3.parser.ASTJexlLambda;
import org.jspecify.annotations.Nullable;

/** All that an expression may mention at one place in an exercise file. */
public final class Declarations {
    /** Under this name, which no author can write, a scope holds the files that {@code file} reads. */
    public static final String INPUT_FILES = "input files";

    /** A function of the author's, with the names that its body sees. It is checked anew for each call's types. */
    record Formula(ASTJexlLambda lambda, Declarations home) {}

    record Meaning(
            ValueType type, Set<Origin> origins, @Nullable Formula formula) {}

    private final Map<String, Meaning> meanings;
    private final List<Builtin> builtins;

    /** Shared by all the declarations of one file, and filled while its expressions are checked. */
    private final Set<String> mentions;

    private Declarations(Map<String, Meaning> meanings, List<Builtin> builtins, Set<String> mentions) {
        this.mentions = mentions;
        this.meanings = meanings;
        this.builtins = builtins;
    }

    /** The functions alone. */
    public static Declarations ofFunctions() {
        List<Builtin> builtins = new ArrayList<>(NumberFunctions.ALL);
        builtins.addAll(TextFunctions.ALL);
        builtins.addAll(ListFunctions.ALL);
        builtins.addAll(MpiFunctions.ALL);
        builtins.addAll(ContentFunctions.ALL);
        builtins.addAll(FileFunctions.ALL);
        return new Declarations(Map.of(), builtins, new HashSet<>());
    }

    /** Whether an author may give this word to a value. */
    public static boolean isWellFormed(String name) {
        return Syntax.isName(name);
    }

    public boolean has(String name) {
        return meanings.containsKey(name);
    }

    public Declarations with(String name, ValueType type, Origin... origins) {
        return with(name, new Meaning(type, Set.of(origins), null));
    }

    public Declarations with(String name, Expression definition) {
        return with(name, definition.meaning());
    }

    private Declarations with(String name, Meaning meaning) {
        Map<String, Meaning> more = new LinkedHashMap<>(meanings);
        more.put(name, meaning);
        return new Declarations(more, builtins, mentions);
    }

    /** Whether an expression checked so far has this name in it. */
    public boolean isMentioned(String name) {
        return mentions.contains(name);
    }

    /** Whether an expression checked so far reads this property of this type. */
    public boolean isMentioned(ValueType owner, String property) {
        return mentions.contains(owner + "." + property);
    }

    void mention(ValueType owner, String property) {
        mentions.add(owner + "." + property);
    }

    Meaning meaning(String name) {
        mentions.add(name);
        Meaning meaning = meanings.get(name);
        if (meaning == null) {
            throw new ExpressionException(
                    "There is no name '" + name + "' here. " + Suggestions.advice(name, meanings.keySet()));
        }
        return meaning;
    }

    @Nullable
    Formula formula(String name) {
        Meaning meaning = meanings.get(name);
        return meaning == null ? null : meaning.formula();
    }

    /** All forms of a function or operator. */
    List<Builtin> builtins(String name) {
        List<Builtin> forms =
                builtins.stream().filter(form -> form.name().equals(name)).toList();
        if (forms.isEmpty()) {
            throw new ExpressionException(
                    "There is no function '" + name + "'. " + Suggestions.advice(name, functionNames()));
        }
        return forms;
    }

    List<String> functionNames() {
        return builtins.stream()
                .map(Builtin::name)
                .filter(Syntax::isName)
                .distinct()
                .toList();
    }
}
