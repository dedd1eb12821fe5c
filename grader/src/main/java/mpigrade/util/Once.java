package mpigrade.util;

import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed when first asked for. A failure is remembered too, so that a class does not repeat it. */
public final class Once<T> implements Supplier<T> {
    private final Supplier<T> computation;
    private @Nullable T value;
    private @Nullable GraderException failure;

    public Once(Supplier<T> computation) {
        this.computation = computation;
    }

    @Override
    public synchronized T get() {
        if (value == null && failure == null) {
            try {
                value = computation.get();
            } catch (GraderException e) {
                failure = e;
            }
        }
        if (failure != null) {
            throw failure;
        }
        return Objects.requireNonNull(value);
    }
}
