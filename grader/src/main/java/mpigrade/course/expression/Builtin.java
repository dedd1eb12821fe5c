package mpigrade.course.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One form of a function or operator. */
record Builtin(Signature signature, ValueType result, Function<Arguments, Object> body) {

    /** @param callback what the last argument gives, if that is a function of an item: {@code x -> ...} */
    record Signature(
            String name,
            List<ValueType> parameters,
            @Nullable ValueType callback) {
        Signature andFunctionTo(ValueType type) {
            return new Signature(name, parameters, type);
        }

        Builtin gives(ValueType result, Function<Arguments, Object> body) {
            return new Builtin(this, result, body);
        }

        Builtin givesNumber(ToDoubleFunction<Arguments> body) {
            return gives(ValueType.NUMBER, given -> Numbers.finite(Numbers.of(body.applyAsDouble(given))));
        }

        @Override
        public String toString() {
            List<String> shown =
                    new ArrayList<>(parameters.stream().map(ValueType::toString).toList());
            if (callback != null) {
                shown.add("item -> " + callback);
            }
            return "(" + String.join(", ", shown) + ")";
        }
    }

    static Signature of(String name, ValueType... parameters) {
        return new Signature(name, List.of(parameters), null);
    }

    String name() {
        return signature.name();
    }
}
