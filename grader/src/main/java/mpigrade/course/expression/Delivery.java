package mpigrade.course.expression;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import mpigrade.model.contents.Contents;
import mpigrade.model.run.Activity.Collective;
import mpigrade.model.run.Activity.Message;
import mpigrade.model.run.CollectiveData;
import mpigrade.model.run.CollectiveData.Part;

/** Data that went from one rank to another, in a message or a collective. Each time counts that rank's own calls. */
record Delivery(int from, long sentAt, int to, long receivedAt, Contents contents) {
    /** After one of these, a rank has one of the values or a truth, and no longer the values themselves. */
    private static final Set<String> FORGETFUL = Set.of(
            "MPI_MAX",
            "MPI_MIN",
            "MPI_PROD",
            "MPI_LAND",
            "MPI_LOR",
            "MPI_LXOR",
            "MPI_BAND",
            "MPI_MAXLOC",
            "MPI_MINLOC");

    /** Those between two different ranks of the group. What was not sampled is listed once, however often it was sent. */
    static List<Delivery> among(Set<Integer> group, List<Message> messages, List<Collective> collectives) {
        List<Delivery> all = new ArrayList<>();
        // A long run repeats the same few objects.
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Message message : messages) {
            if (seen.add(message)) {
                all.add(new Delivery(
                        message.from(),
                        message.sentAt(),
                        message.to(),
                        message.receivedAt(),
                        message.sent().contents()));
            }
        }
        for (Collective collective : collectives) {
            CollectiveData data = collective.data();
            for (Part part : seen.add(data) ? data.parts() : List.<Part>of()) {
                Contents contents = part.sent().contents();
                // With a slot for each member, any operator can leave every value as it is.
                if (!FORGETFUL.contains(data.operator()) || contents.numbers().size() >= group.size()) {
                    part.to()
                            .forEach(to -> all.add(new Delivery(
                                    part.from(), data.calledAt(part.from()), to, data.calledAt(to), contents)));
                }
            }
        }
        all.removeIf(each -> each.from == each.to || !group.contains(each.from) || !group.contains(each.to));
        return all;
    }
}
