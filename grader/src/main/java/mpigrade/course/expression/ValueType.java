package mpigrade.course.expression;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What kind of value an expression gives, known when the exercise is loaded. There is one type of number, so that there
 * is one equality and one division; see {@link Numbers}.
 */
public final class ValueType {
    public static final ValueType NUMBER = named("number");
    public static final ValueType BOOLEAN = named("boolean");
    public static final ValueType TEXT = named("text");
    public static final ValueType NUMBERS = listOf(NUMBER);

    /** The items of the empty list, which fit anywhere. */
    static final ValueType NOTHING = named("nothing");

    /** Stand-ins in a function's signature; each call binds them anew. */
    static final ValueType ITEM = named("item");

    static final ValueType RESULT = named("result");

    record Property(ValueType type, Function<Object, Object> getter) {}

    private final String name;
    private final @Nullable ValueType item;
    private final Map<String, Property> properties = new LinkedHashMap<>();

    /** Of text that the author wrote out: what it can be. */
    private final Set<String> literals;

    /** Of text that is a fact with few possible values. */
    private final @Nullable Vocabulary vocabulary;

    private ValueType(String name, @Nullable ValueType item) {
        this(name, item, Set.of(), null);
    }

    private ValueType(String name, @Nullable ValueType item, Set<String> literals, @Nullable Vocabulary vocabulary) {
        this.literals = literals;
        this.vocabulary = vocabulary;
        this.name = name;
        this.item = item;
    }

    static ValueType named(String name) {
        return new ValueType(name, null);
    }

    static ValueType ofLiteral(String text) {
        return new ValueType(TEXT.name, null, Set.of(text), null);
    }

    static ValueType textFrom(Vocabulary vocabulary) {
        return new ValueType(TEXT.name, null, Set.of(), vocabulary);
    }

    public static ValueType listOf(ValueType item) {
        return new ValueType("list of " + item, item);
    }

    /** The type of a value that is a map from these names to values of these types. */
    public static ValueType recordOf(String name, Map<String, ValueType> fields) {
        ValueType record = named(name);
        fields.forEach((field, type) ->
                record.define(field, type, Map.class, values -> Objects.requireNonNull(values.get(field))));
        return record;
    }

    /** Only for the code that has just made this type. */
    <T> void define(String property, ValueType type, Class<T> owner, Function<T, Object> getter) {
        properties.put(property, new Property(type, value -> getter.apply(owner.cast(value))));
    }

    Map<String, Property> properties() {
        return properties;
    }

    /** Null unless this is a list. */
    @Nullable
    ValueType item() {
        return item;
    }

    /** The type that values of both have, if there is one. */
    @Nullable
    ValueType common(ValueType other) {
        if (item != null && other.item != null) {
            ValueType commonItem = item.common(other.item);
            return commonItem == null ? null : listOf(commonItem);
        }
        if (this == NOTHING) {
            return other;
        }
        if (name.equals(TEXT.name) && other.name.equals(TEXT.name)) {
            Set<String> both = new TreeSet<>(literals);
            both.addAll(other.literals);
            return new ValueType(name, null, both, Objects.equals(vocabulary, other.vocabulary) ? vocabulary : null);
        }
        return other == NOTHING || name.equals(other.name) ? this : null;
    }

    /** For values that are compared, alone or in lists: refuses text written in the other that this can never be. */
    void requireCanEqual(ValueType other) {
        if (item != null) {
            item.requireCanEqual(other);
        } else if (other.item != null) {
            requireCanEqual(other.item);
        } else if (vocabulary != null) {
            other.literals.forEach(vocabulary::require);
        }
    }

    /** Whether an argument fits this parameter. Adds what it learns of the stand-ins to {@code bound}. */
    boolean accepts(ValueType argument, Map<ValueType, ValueType> bound) {
        if (item != null && argument.item != null) {
            return item.accepts(argument.item, bound);
        }
        ValueType common = resolve(bound).common(argument);
        if (common != null && isStandIn()) {
            bound.put(this, common);
        }
        return common != null;
    }

    ValueType resolve(Map<ValueType, ValueType> bound) {
        if (item != null) {
            return listOf(item.resolve(bound));
        }
        return isStandIn() ? bound.getOrDefault(this, NOTHING) : this;
    }

    private boolean isStandIn() {
        return List.of(ITEM, RESULT).contains(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
