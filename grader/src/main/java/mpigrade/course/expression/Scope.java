package mpigrade.course.expression;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The values of names while expressions run. A scope belongs to one thread. */
public final class Scope {
    private final @Nullable Scope outer;
    private final String name;
    private final Supplier<Object> source;
    private @Nullable Object value;

    private Scope(@Nullable Scope outer, String name, Supplier<Object> source) {
        this.outer = outer;
        this.name = name;
        this.source = source;
    }

    public static Scope of(String name, Object value) {
        return new Scope(null, name, () -> value);
    }

    public Scope with(String newName, Object newValue) {
        return new Scope(this, newName, () -> newValue);
    }

    /** For a value that is costly, or that may not exist, and is seldom needed. */
    public Scope withLazily(String newName, Supplier<Object> newSource) {
        return new Scope(this, newName, newSource);
    }

    public Scope with(Map<String, Object> values) {
        Scope scope = this;
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            scope = scope.with(entry.getKey(), entry.getValue());
        }
        return scope;
    }

    /** Each definition sees those before it, and is worked out once, when it is first needed. */
    public Scope define(Map<String, Expression> definitions) {
        Scope scope = this;
        for (Map.Entry<String, Expression> entry : definitions.entrySet()) {
            Scope before = scope;
            scope = new Scope(before, entry.getKey(), () -> entry.getValue().evaluate(before));
        }
        return scope;
    }

    Object get(String wanted) {
        for (Scope scope = this; scope != null; scope = scope.outer) {
            if (scope.name.equals(wanted)) {
                if (scope.value == null) {
                    scope.value = scope.source.get();
                }
                return scope.value;
            }
        }
        throw new UndefinedValue(wanted + " was not printed");
    }
}
