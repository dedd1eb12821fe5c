package mpigrade.analysis.judge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mpigrade.course.Course;
import mpigrade.course.Exercise;
import mpigrade.model.contents.Contents;
import mpigrade.model.contents.SampleContents;
import mpigrade.model.result.Judgement;
import mpigrade.model.run.Activity;
import mpigrade.model.run.Activity.Cartesian;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Communicator;
import mpigrade.model.run.Activity.Datatype;
import mpigrade.model.run.Activity.Message;
import mpigrade.model.run.Activity.Payload;
import mpigrade.model.run.CollectiveData;
import mpigrade.model.run.CollectiveData.Part;

/** A run made up by a test: what each rank printed, and what the ranks did. */
final class SampleRun {
    static final Course BUNDLED = Course.open(Path.of(".."));
    static final Datatype INT = new Datatype("predefined", "MPI_INT", Map.of("int", 1L), 4);
    static final Datatype DOUBLE = new Datatype("predefined", "MPI_DOUBLE", Map.of("double", 1L), 8);
    static final Datatype BYTE = new Datatype("predefined", "MPI_BYTE", Map.of("byte", 1L), 1);
    static final Payload ONE_INT = new Payload(INT, 1);

    final Communicator world;
    final List<Datatype> types = new ArrayList<>();
    final Map<String, List<Integer>> callers = new HashMap<>();
    boolean complete = true;

    private int clock;
    private final Exercise exercise;
    private final List<String> output;
    private final List<Communicator> communicators = new ArrayList<>();
    private final List<Message> messages = new ArrayList<>();
    private final List<Collective> collectives = new ArrayList<>();

    SampleRun(String id, int size, IntFunction<String> printed) {
        this(BUNDLED.exercise(id), size, printed);
    }

    SampleRun(Exercise exercise, int size, IntFunction<String> printed) {
        this.exercise = exercise;
        output = new ArrayList<>(IntStream.range(0, size).mapToObj(printed).toList());
        world = make("world", null, IntStream.range(0, size).boxed().toList(), null);
    }

    SampleRun edit(int rank, UnaryOperator<String> change) {
        output.set(rank, change.apply(output.get(rank)));
        return this;
    }

    Communicator make(String call, Communicator parent, List<Integer> members, Cartesian cart) {
        communicators.add(new Communicator(communicators.size(), call, parent, members, cart));
        return communicators.get(communicators.size() - 1);
    }

    Communicator duplicate(Communicator comm) {
        return make("Comm_dup", comm, comm.members(), comm.cart());
    }

    SampleRun send(int from, int to, Communicator comm, Payload sent, Payload received) {
        clock++;
        messages.add(new Message(from, to, comm, 0, filled(sent), received, true, clock, clock));
        return this;
    }

    /** Unless a test says what it holds, data is encoded and always new, so that only the calls are judged. */
    private Payload filled(Payload data) {
        Contents contents = data.count() == 0 ? Contents.EMPTY : SampleContents.scrambled(clock, messages.size(), 0);
        return data.contents().isRecorded() ? data : new Payload(data.type(), data.count(), contents);
    }

    /** Each member sends to the one {@code shift} further on, {@code steps} times. */
    SampleRun ring(Communicator comm, int shift, int steps, Payload sent, Payload received) {
        List<Integer> members = comm.members();
        for (int i = 0; i < steps * members.size(); i++) {
            send(
                    members.get(i % members.size()),
                    members.get(Math.floorMod(i + shift, members.size())),
                    comm,
                    sent,
                    received);
        }
        return this;
    }

    SampleRun ring(Communicator comm, int shift, int steps) {
        return ring(comm, shift, steps, ONE_INT, ONE_INT);
    }

    SampleRun collective(String name, Communicator comm, Integer root, Datatype type, int count) {
        return collective(name, comm, root, new Payload(type, count));
    }

    /** The root of a broadcast or a scatter gives this to all; in any other call, each member gives it. */
    SampleRun collective(String name, Communicator comm, Integer root, Payload given) {
        long count = given.count();
        Datatype type = given.type();
        boolean spreads = name.equals("Bcast") || name.startsWith("Scatter");
        List<Part> parts = new ArrayList<>();
        for (int from : spreads ? List.of(root) : comm.members()) {
            clock++;
            parts.add(new Part(from, spreads || root == null ? comm.members() : List.of(root), filled(given)));
        }
        Map<Integer, Long> times = new HashMap<>();
        comm.members().forEach(member -> times.put(member, (long) clock));
        collectives.add(new Collective(
                name,
                comm,
                root,
                count > 0,
                count * type.bytes(),
                type,
                count * type.bytes(),
                count * type.bytes(),
                true,
                new CollectiveData("", parts, times)));
        return this;
    }

    Judgement judge() {
        List<Activity.Call> calls = callers.entrySet().stream()
                .filter(call -> !call.getValue().isEmpty())
                .map(call -> new Activity.Call(call.getKey(), call.getValue(), true, null))
                .toList();
        Activity activity = new Activity(communicators, messages, collectives, List.of(), types, calls, complete);
        return ExerciseJudge.judge(
                exercise, exercise.casesFor(List.of(output.size())).get(0), output, activity);
    }

    /** The verdict, and the kind and subject of each finding. */
    String outcome() {
        Judgement judgement = judge();
        StringBuilder outcome = new StringBuilder(judgement.verdict().id());
        judgement.findings().forEach(finding -> outcome.append("; " + finding.kind() + ": " + finding.subject()));
        return outcome.toString();
    }
}
