package mpigrade.grading.slurm;

import java.util.List;
import java.util.Objects;
import mpigrade.grading.Task;

/** A task with the key that its result is stored under; {@code basis} says in words what the key stands for. */
record KeyedTask(String key, List<String> basis, Task task) {
    /** A node reads the cases from the course itself, and the key shows whether it got the same. */
    TaskInstructions.Program forNode() {
        return new TaskInstructions.Program(
                key, basis, Objects.requireNonNull(task.exercise()).id(), task.submission());
    }
}
