package mpigrade.course;

import java.util.Map;
import mpigrade.course.expression.Declarations;
import mpigrade.course.expression.Expression;
import mpigrade.course.expression.Facts;
import mpigrade.course.expression.Origin;
import mpigrade.course.expression.Template;
import mpigrade.course.expression.ValueType;
import org.jspecify.annotations.Nullable;

/** Reads the nodes that hold expressions, with the names that are known at that place in the file. */
record ExpressionReader(Declarations names) {
    /** An author's own name may hide a fact, so that a file goes on working when a later release adds facts. */
    private static final Declarations FACTS = Facts.declare(Declarations.ofFunctions());

    /** {@code at} is the node to blame if the name cannot be used. */
    ExpressionReader with(Node at, String name, ValueType type, Origin origin) {
        return new ExpressionReader(names.with(unused(at, name), type, origin));
    }

    /** Reads the "let" of {@code owner} into {@code definitions}. */
    ExpressionReader define(Node owner, Map<String, Expression> definitions) {
        ExpressionReader known = this;
        for (Map.Entry<String, Node> entry : entries(owner, "let").entrySet()) {
            Expression definition = known.expression(entry.getValue());
            definitions.put(entry.getKey(), definition);
            known = new ExpressionReader(known.names.with(known.unused(entry.getValue(), entry.getKey()), definition));
        }
        return known;
    }

    static Map<String, Node> entries(Node owner, String key) {
        return owner.find(key).map(node -> node.mapping().values()).orElse(Map.of());
    }

    private String unused(Node at, String name) {
        if (!Declarations.isWellFormed(name)) {
            throw at.error(
                    "'" + name + "' cannot be a name. Use a word of letters, digits and _ that starts with a letter.");
        }
        if (names.has(name) && !FACTS.has(name)) {
            throw at.error("The name '" + name + "' already has a meaning. Choose another.");
        }
        return name;
    }

    Expression expression(Node node) {
        return Expression.parse(node.text(), names, node.where());
    }

    Expression expression(Node node, ValueType wanted) {
        Expression expression = expression(node);
        if (!expression.gives(wanted)) {
            throw node.error("A " + wanted + " is needed here, but the expression gives a " + expression.type() + ".");
        }
        return expression;
    }

    Condition condition(Node node) {
        Template found = node.find("found")
                .map(text -> Template.of(text.text().strip(), source -> Expression.parse(source, names, text.where())))
                .orElse(null);
        return new Condition(
                node.get("title").text().strip(), expression(node.get("holds"), ValueType.BOOLEAN), found, hint(node));
    }

    static @Nullable String hint(Node owner) {
        return owner.find("hint").map(node -> node.text().strip()).orElse(null);
    }
}
