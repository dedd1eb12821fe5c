package mpigrade.course.expression;

import static java.util.Map.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import mpigrade.util.Suggestions;
import org.apache.commons.jexl3.parser.ASTAddNode;
import org.apache.commons.jexl3.parser.ASTAndNode;
import org.apache.commons.jexl3.parser.ASTArrayAccess;
import org.apache.commons.jexl3.parser.ASTArrayLiteral;
import org.apache.commons.jexl3.parser.ASTBitwiseAndNode;
import org.apache.commons.jexl3.parser.ASTBitwiseOrNode;
import org.apache.commons.jexl3.parser.ASTBitwiseXorNode;
import org.apache.commons.jexl3.parser.ASTDivNode;
import org.apache.commons.jexl3.parser.ASTEQNode;
import org.apache.commons.jexl3.parser.ASTFalseNode;
import org.apache.commons.jexl3.parser.ASTFunctionNode;
import org.apache.commons.jexl3.parser.ASTGENode;
import org.apache.commons.jexl3.parser.ASTGTNode;
import org.apache.commons.jexl3.parser.ASTIdentifier;
import org.apache.commons.jexl3.parser.ASTIdentifierAccess;
import org.apache.commons.jexl3.parser.ASTLENode;
import org.apache.commons.jexl3.parser.ASTLTNode;
import org.apache.commons.jexl3.parser.ASTModNode;
import org.apache.commons.jexl3.parser.ASTMulNode;
import org.apache.commons.jexl3.parser.ASTNENode;
import org.apache.commons.jexl3.parser.ASTNotNode;
import org.apache.commons.jexl3.parser.ASTNumberLiteral;
import org.apache.commons.jexl3.parser.ASTOrNode;
import org.apache.commons.jexl3.parser.ASTReference;
import org.apache.commons.jexl3.parser.ASTReferenceExpression;
import org.apache.commons.jexl3.parser.ASTShiftLeftNode;
import org.apache.commons.jexl3.parser.ASTShiftRightNode;
import org.apache.commons.jexl3.parser.ASTStringLiteral;
import org.apache.commons.jexl3.parser.ASTSubNode;
import org.apache.commons.jexl3.parser.ASTTernaryNode;
import org.apache.commons.jexl3.parser.ASTTrueNode;
import org.apache.commons.jexl3.parser.ASTUnaryMinusNode;
import org.apache.commons.jexl3.parser.JexlNode;

/**
 * Checks the names and types in JEXL's syntax tree and turns it into a term. What is not listed here cannot run, so
 * an expression reaches no Java object, changes nothing and always ends.
 *
 * @param origins collects where the values that the expression reads come from
 */
record Checker(Declarations names, Set<Origin> origins) {
    private static final Map<Class<?>, String> OPERATORS = Map.ofEntries(
            entry(ASTAddNode.class, "+"),
            entry(ASTSubNode.class, "-"),
            entry(ASTUnaryMinusNode.class, "-"),
            entry(ASTMulNode.class, "*"),
            entry(ASTDivNode.class, "/"),
            entry(ASTModNode.class, "%"),
            entry(ASTBitwiseAndNode.class, "&"),
            entry(ASTBitwiseOrNode.class, "|"),
            entry(ASTBitwiseXorNode.class, "^"),
            entry(ASTShiftLeftNode.class, "<<"),
            entry(ASTShiftRightNode.class, ">>"),
            entry(ASTLTNode.class, "<"),
            entry(ASTLENode.class, "<="),
            entry(ASTGTNode.class, ">"),
            entry(ASTGENode.class, ">="),
            entry(ASTEQNode.class, "=="),
            entry(ASTNENode.class, "!="),
            entry(ASTNotNode.class, "!"));

    Term check(JexlNode node) {
        List<JexlNode> parts = children(node);
        String operator = OPERATORS.get(node.getClass());
        if (operator != null) {
            return new CallChecker(this).of(operator, parts);
        } else if (node instanceof ASTFunctionNode && parts.get(0) instanceof ASTIdentifier function) {
            return new CallChecker(this).of(Syntax.name(function.getName()), children(parts.get(1)));
        } else if (node instanceof ASTNumberLiteral number) {
            return Term.constant(
                    ValueType.NUMBER, Numbers.parse(number.getLiteral().toString()));
        } else if (node instanceof ASTStringLiteral text) {
            return Term.constant(ValueType.ofLiteral(text.getLiteral()), text.getLiteral());
        } else if (node instanceof ASTTrueNode || node instanceof ASTFalseNode) {
            return Term.constant(ValueType.BOOLEAN, node instanceof ASTTrueNode);
        } else if (node instanceof ASTIdentifier identifier) {
            return name(Syntax.name(identifier.getName()));
        } else if (node instanceof ASTReferenceExpression) {
            return check(parts.get(0));
        } else if (node instanceof ASTReference) {
            return path(parts);
        } else if (node instanceof ASTArrayLiteral) {
            List<Term> items = checkAll(parts);
            return new Term(ValueType.listOf(common(items)), scope -> evaluateAll(items, scope));
        } else if (node instanceof ASTAndNode || node instanceof ASTOrNode) {
            return logic(parts, node instanceof ASTOrNode);
        } else if (node instanceof ASTTernaryNode && parts.size() == 3) {
            Term test = check(parts.get(0)).expecting(ValueType.BOOLEAN, "The test before ?");
            List<Term> choices = checkAll(parts.subList(1, 3));
            return new Term(
                    common(choices),
                    scope -> choices.get(test.evaluate(scope).equals(true) ? 0 : 1)
                            .evaluate(scope));
        }
        throw new ExpressionException(
                "This operator is not part of exercise files. docs/exercise-format.md lists those that are.");
    }

    List<Term> checkAll(List<JexlNode> nodes) {
        return nodes.stream().map(this::check).toList();
    }

    static List<Object> evaluateAll(List<Term> terms, Scope scope) {
        List<Object> values = new ArrayList<>(terms.size());
        for (Term term : terms) {
            values.add(term.evaluate(scope));
        }
        return values;
    }

    private static List<JexlNode> children(JexlNode node) {
        return IntStream.range(0, node.jjtGetNumChildren())
                .mapToObj(node::jjtGetChild)
                .toList();
    }

    private Term name(String name) {
        Declarations.Meaning meaning = names.meaning(name);
        if (meaning.formula() != null) {
            throw new ExpressionException("'" + name + "' is a function. Call it, as in " + name + "(x).");
        }
        origins.addAll(meaning.origins());
        return new Term(meaning.type(), scope -> scope.get(name));
    }

    private Term logic(List<JexlNode> parts, boolean decisive) {
        List<Term> tests = parts.stream()
                .map(part -> check(part).expecting(ValueType.BOOLEAN, "Each side of " + (decisive ? "||" : "&&")))
                .toList();
        return new Term(ValueType.BOOLEAN, scope -> {
            for (Term test : tests) {
                if (test.evaluate(scope).equals(decisive)) {
                    return decisive;
                }
            }
            return !decisive;
        });
    }

    private static ValueType common(List<Term> terms) {
        ValueType common = ValueType.NOTHING;
        for (Term term : terms) {
            ValueType next = common.common(term.type());
            if (next == null) {
                throw new ExpressionException(
                        "A " + common + " and a " + term.type() + " are mixed where one type is needed.");
            }
            common = next;
        }
        return common;
    }

    /** A value followed by properties and indexes, as in grids[0].dims. */
    private Term path(List<JexlNode> steps) {
        Term term = check(steps.get(0));
        for (JexlNode step : steps.subList(1, steps.size())) {
            if (step instanceof ASTIdentifierAccess access) {
                Term owner = term;
                ValueType.Property property = property(owner.type(), Syntax.name(access.getName()));
                term = new Term(property.type(), owner.code().andThen(property.getter()));
            } else if (step instanceof ASTArrayAccess) {
                for (Term index : checkAll(children(step))) {
                    term = new CallChecker(this).builtin("[]", List.of(term, index), null);
                }
            } else {
                throw new ExpressionException("Values have no methods. Write count(list), not list.count().");
            }
        }
        return term;
    }

    /** A property of a list is the list of its items' properties. */
    private ValueType.Property property(ValueType owner, String name) {
        ValueType item = owner.item();
        if (item != null) {
            ValueType.Property ofItem = property(item, name);
            return new ValueType.Property(
                    ValueType.listOf(ofItem.type()),
                    list -> ((List<?>) list).stream().map(ofItem.getter()).toList());
        }
        ValueType.Property property = owner.properties().get(name);
        if (property == null) {
            throw new ExpressionException("A " + owner + " has no property '" + name + "'. "
                    + Suggestions.advice(name, owner.properties().keySet()));
        }
        names.mention(owner, name);
        return property;
    }
}
