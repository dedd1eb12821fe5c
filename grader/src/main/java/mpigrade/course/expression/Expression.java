package mpigrade.course.expression;

import java.util.EnumSet;
import java.util.Set;
import mpigrade.util.GraderException;
import mpigrade.util.InputException;
import org.apache.commons.jexl3.parser.ASTJexlLambda;
import org.apache.commons.jexl3.parser.JexlNode;

/** An expression from an exercise file, parsed and checked once. Any thread may evaluate it. */
public final class Expression {
    private final String where;
    private final Term term;
    private final Declarations.Meaning meaning;

    private Expression(String where, Term term, Declarations.Meaning meaning) {
        this.where = where;
        this.term = term;
        this.meaning = meaning;
    }

    /** {@code where} is the file and line, for messages. */
    public static Expression parse(String source, Declarations names, String where) {
        try {
            JexlNode tree = Syntax.parse(source);
            if (tree instanceof ASTJexlLambda lambda) {
                Term home = new Term(ValueType.named("function"), scope -> scope);
                return new Expression(
                        where,
                        home,
                        new Declarations.Meaning(home.type(), Set.of(), new Declarations.Formula(lambda, names)));
            }
            Set<Origin> origins = EnumSet.noneOf(Origin.class);
            Term term = new Checker(names, origins).check(tree);
            return new Expression(where, term, new Declarations.Meaning(term.type(), origins, null));
        } catch (ExpressionException e) {
            throw new InputException(where + ": " + e.getMessage() + "\n  " + source.strip(), e);
        }
    }

    Declarations.Meaning meaning() {
        return meaning;
    }

    public ValueType type() {
        return term.type();
    }

    public boolean gives(ValueType wanted) {
        return wanted.common(type()) != null;
    }

    public boolean reads(Origin origin) {
        return meaning.origins().contains(origin);
    }

    /** Whether the value depends on what the student's program printed or did. */
    public boolean observes() {
        return reads(Origin.FIELD) || reads(Origin.LINES) || reads(Origin.CALLS);
    }

    /**
     * Gives the value, or else blames whoever can have caused there to be none.
     *
     * @throws UndefinedValue if the expression observes the student's program
     * @throws GraderException if it does not
     */
    public Object evaluate(Scope scope) {
        try {
            return term.evaluate(scope);
        } catch (UndefinedValue e) {
            if (observes()) {
                throw e;
            }
            throw new GraderException(
                    where + ": The expression has no value at size " + Values.show(scope.get("size")) + ": "
                            + e.getMessage() + ".",
                    e);
        }
    }
}
