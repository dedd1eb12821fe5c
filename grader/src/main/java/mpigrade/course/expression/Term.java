package mpigrade.course.expression;

import java.util.function.Function;

/** A checked part of an expression, ready to run. */
record Term(ValueType type, Function<Scope, Object> code) {
    static Term constant(ValueType type, Object value) {
        return new Term(type, scope -> value);
    }

    Object evaluate(Scope scope) {
        return code.apply(scope);
    }

    /** {@code role} names this term's place in the message. */
    Term expecting(ValueType wanted, String role) {
        if (wanted.common(type) == null) {
            throw new ExpressionException(role + " must be a " + wanted + ", but is a " + type + ".");
        }
        return this;
    }
}
