package mpigrade.intake.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mpigrade.intake.source.ProgramFiles.Part;
import mpigrade.model.Language;

/** Orders Fortran sources so that each module is compiled before its users. */
final class ModuleOrder {
    private record Visit(Part part, Iterator<String> uses) {}

    private ModuleOrder() {}

    static List<Part> of(List<Part> parts) {
        Map<String, Part> modules = new HashMap<>();
        for (Part part : parts) {
            outline(part).exports().keySet().stream()
                    .filter(name -> name.startsWith(FortranScanner.MODULE))
                    .forEach(name -> modules.put(name, part));
        }
        List<Part> ordered = new ArrayList<>();
        Set<Part> seen = new HashSet<>();
        // The stack is our own, because a chain of modules may be longer than the thread's.
        Deque<Visit> stack = new ArrayDeque<>();
        for (Part start : parts) {
            Part next = start;
            do {
                if (next != null && seen.add(next)) {
                    stack.push(new Visit(next, outline(next).uses().iterator()));
                }
                next = null;
                if (!stack.isEmpty() && stack.element().uses().hasNext()) {
                    next = modules.get(stack.element().uses().next());
                } else if (!stack.isEmpty()) {
                    ordered.add(stack.pop().part());
                }
            } while (!stack.isEmpty());
        }
        return ordered;
    }

    private static Outline outline(Part part) {
        return part.source().outline(Language.FORTRAN);
    }
}
