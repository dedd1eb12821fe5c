package mpigrade.course.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mpigrade.util.Words;
import org.apache.commons.jexl3.parser.ASTIdentifier;
import org.apache.commons.jexl3.parser.ASTJexlLambda;
import org.apache.commons.jexl3.parser.JexlNode;
import org.jspecify.annotations.Nullable;

/** Checks a call of an operator, a built-in function or one of the author's. */
record CallChecker(Checker checker) {
    private static final Set<String> COMPARISONS = Set.of("==", "!=", "contains", "indexOf");

    /** A function of the author's; {@code home} finds the scope in which it was written. */
    record Callee(Declarations.Formula formula, Function<Scope, Scope> home) {}

    /** A callee whose body is checked for certain argument types. */
    private record Routine(List<String> parameters, Term body, Function<Scope, Scope> home) {
        Object run(Scope caller, List<Object> arguments) {
            Scope scope = home.apply(caller);
            for (int i = 0; i < parameters.size(); i++) {
                scope = scope.with(parameters.get(i), arguments.get(i));
            }
            return body.evaluate(scope);
        }
    }

    Term of(String name, List<JexlNode> nodes) {
        Callee own = named(name);
        if (own != null) {
            List<Term> arguments = checker.checkAll(nodes);
            Routine routine = routine(own, arguments.stream().map(Term::type).toList());
            return new Term(routine.body().type(), scope -> routine.run(scope, Checker.evaluateAll(arguments, scope)));
        }
        Callee callback = nodes.isEmpty() ? null : callee(nodes.get(nodes.size() - 1));
        return builtin(name, checker.checkAll(nodes.subList(0, nodes.size() - (callback == null ? 0 : 1))), callback);
    }

    Term builtin(String name, List<Term> arguments, @Nullable Callee callback) {
        List<Builtin> forms = checker.names().builtins(name);
        List<String> given = new ArrayList<>(
                arguments.stream().map(term -> term.type().toString()).toList());
        for (Builtin form : forms) {
            Term call = fit(form, arguments, callback);
            if (call != null) {
                if (COMPARISONS.contains(name)) {
                    arguments.get(0).type().requireCanEqual(arguments.get(1).type());
                    arguments.get(1).type().requireCanEqual(arguments.get(0).type());
                }
                return call;
            }
        }
        if (callback != null) {
            given.add("function");
        }
        String wanted = forms.stream().map(form -> form.signature().toString()).collect(Collectors.joining(" or "));
        boolean mixed = given.contains("number") && given.stream().anyMatch(type -> type.endsWith("text"));
        throw new ExpressionException("'" + name + "' takes " + wanted + ", but is given (" + String.join(", ", given)
                + ")." + (mixed ? " A line's field is a number, unless its format says {name:word}." : ""));
    }

    private @Nullable Term fit(Builtin form, List<Term> arguments, @Nullable Callee callback) {
        List<ValueType> parameters = form.signature().parameters();
        ValueType callbackResult = form.signature().callback();
        Map<ValueType, ValueType> bound = new HashMap<>();
        if (parameters.size() != arguments.size()
                || (callbackResult == null) != (callback == null)
                || !IntStream.range(0, parameters.size())
                        .allMatch(
                                i -> parameters.get(i).accepts(arguments.get(i).type(), bound))) {
            return null;
        }
        List<Term> all = new ArrayList<>(arguments);
        if (callback != null && callbackResult != null) {
            Routine routine = routine(callback, List.of(ValueType.ITEM.resolve(bound)));
            ValueType result = routine.body().type();
            if (!callbackResult.accepts(result, bound)) {
                throw new ExpressionException("The function given to '" + form.name() + "' must give a "
                        + callbackResult.resolve(bound) + ", but gives a " + result + ".");
            }
            all.add(new Term(result, scope -> (Function<Object, Object>) item -> routine.run(scope, List.of(item))));
        }
        return new Term(
                form.result().resolve(bound),
                scope -> form.body().apply(new Arguments(Checker.evaluateAll(all, scope), scope)));
    }

    private @Nullable Callee callee(JexlNode node) {
        if (node instanceof ASTJexlLambda lambda) {
            return new Callee(new Declarations.Formula(lambda, checker.names()), Function.identity());
        }
        return node instanceof ASTIdentifier identifier ? named(Syntax.name(identifier.getName())) : null;
    }

    /** At run time, the value of a function's name is the scope of its definition. */
    private @Nullable Callee named(String name) {
        Declarations.Formula formula = checker.names().formula(name);
        return formula == null ? null : new Callee(formula, scope -> (Scope) scope.get(name));
    }

    private Routine routine(Callee callee, List<ValueType> types) {
        ASTJexlLambda lambda = callee.formula().lambda();
        List<String> parameters = Arrays.stream(Objects.requireNonNullElse(lambda.getParameters(), new String[0]))
                .map(Syntax::name)
                .toList();
        if (parameters.size() != types.size()) {
            throw new ExpressionException("The function of (" + String.join(", ", parameters) + ") is called with "
                    + Words.count(types.size(), "argument") + ".");
        }
        Declarations inside = callee.formula().home();
        for (int i = 0; i < types.size(); i++) {
            inside = inside.with(parameters.get(i), types.get(i));
        }
        Term body = new Checker(inside, checker.origins()).check(lambda.jjtGetChild(0));
        return new Routine(parameters, body, callee.home());
    }
}
