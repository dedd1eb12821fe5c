package mpigrade.model.contents;

import java.util.ArrayList;
import java.util.List;

/** A container or an object in a pickle, as inert data. It may hold itself, so it is compared by identity. */
final class PickledObject {
    /** "list", "tuple", "dict", "set", or the name of the class or function that Python would call. */
    final String maker;

    /** Its items; a dict's keys and values in turn; or an object's arguments and then its state. */
    final List<Object> items;

    PickledObject(String maker, List<Object> items) {
        this.maker = maker;
        this.items = new ArrayList<>(items);
    }

    /** None, or the name of a class or function. */
    record Name(String text) {}
}
