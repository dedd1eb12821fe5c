package mpigrade.analysis.trace;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import mpigrade.analysis.trace.Transfer.Role;
import org.jspecify.annotations.Nullable;

/** One rank's calls, read in order into the operations that they began and the waits that they made. */
public final class RankHistory {
    private final RankLog log;
    private final CommTable comms;
    private final TypeTable types;
    private final RequestTable requests;
    private final Map<Long, Transfer> probedMessages = new HashMap<>();
    private final Backlog<Transfer> transfers = new Backlog<>();
    private final Backlog<Wait> waits = new Backlog<>();
    private final List<Transfer> unpaired = new ArrayList<>();

    private int firstCall;

    RankHistory(int rank, int size, RankLog log, Map<List<Object>, Comm> sharedComms) {
        this.log = log;
        this.comms = new CommTable(rank, size, log, sharedComms);
        this.types = new TypeTable(log);
        this.requests = new RequestTable(log);
    }

    /** Reads on until it holds that many calls or open transfers. False if it read none. */
    boolean readUpTo(int most) {
        int before = log.calls().size();
        while (backlog() < most) {
            Call call = log.readNext();
            if (call == null) {
                break;
            }
            read(call);
        }
        return log.calls().size() > before;
    }

    int backlog() {
        return Math.max(log.calls().size(), transfers().size());
    }

    /** Leaves the checks the calls before that one, and the transfers that were over by then. */
    void holdBackFrom(int index) {
        log.backlog().holdBackAllBut(call -> call.index() < index);
        waits.holdBackAllBut(wait -> wait.call().index() < index);
        transfers.holdBackAllBut(transfer -> transfer.isOverBefore(index));

        requests.backlogOfChanges().holdBackAllBut(change -> change.noticedIn().index() < index);
    }

    void dropPart() {
        firstCall += log.calls().size();
        Stream.of(log.backlog(), waits, transfers, requests.backlogOfChanges()).forEach(Backlog::dropPart);
    }

    /** The index of the first call in the present part. */
    int firstCall() {
        return firstCall;
    }

    /** The transfers that have been read since this was last asked. */
    List<Transfer> takeNewTransfers() {
        List<Transfer> taken = List.copyOf(unpaired);
        unpaired.clear();
        return taken;
    }

    /** Takes a loop around a poll for the wait that it stands for. */
    public void awaitRepeatedPoll() {
        Call poll = log.repeatedPoll();
        if (poll != null && log.isAllRead()) {
            read(poll);
        }
    }

    private void read(Call call) {
        int error = call.errorClass();
        if (error != 0 && !log.is(error, "MPI_ERR_TRUNCATE") && !log.is(error, "MPI_ERR_IN_STATUS")) {
            if (log.is(error, "MPI_ERR_TYPE")) {
                TypeTable.ARGUMENTS.forEach(argument -> types.use(call, argument));
            }
            return; // MPI refused it, so it began nothing.
        }
        if (Access.isOne(call)) {
            call.made(Access.of(call, comms.view(call), types.use(call, "type")));
        }
        switch (call.routine().kind()) {
            case SEND, RECEIVE, PROBE -> pointToPoint(call);
            case EXCHANGE -> exchange(call);
            case MATCHED_RECEIVE -> receiveProbed(call);
            case START -> requests.start(call);
            case WAIT, TEST -> add(requests.await(call));
            case CANCEL -> requests.cancel(call);
            case FREE_REQUEST -> requests.free(call);
            case COLLECTIVE, TOGETHER -> conclude(call, contribute(call));
            case NEW_COMM, OPEN -> {
                conclude(call, call.routine().name().equals("Comm_create_group") ? null : contribute(call));
                comms.create(call);
            }
            case FREE_COMM -> whenReturned(call, () -> comms.free(call.value("comm")));
            case CLOSE -> {
                conclude(call, contribute(call));
                whenReturned(call, () -> comms.free(call.value("comm")));
            }
            case NEW_TYPE -> types.create(call);
            case COMMIT -> types.commit(call.value("type"));
            case FREE_TYPE -> whenReturned(call, () -> types.free(call.value("type")));
            default -> {}
        }
    }

    private static void whenReturned(Call call, Runnable effect) {
        if (call.returned()) {
            effect.run();
        }
    }

    private void pointToPoint(Call call) {
        String name = call.routine().name();
        Role role =
                switch (call.routine().kind()) {
                    case SEND -> name.startsWith("B") || name.startsWith("Ib") ? Role.BUFFERED_SEND : Role.SEND;
                    case PROBE -> call.routine().takes("message") ? Role.RECEIVE : Role.PROBE;
                    default -> Role.RECEIVE;
                };

        Comm.View view = comms.view(call);
        TypedData data = call.has("type") ? data(call, "count", "type") : null;
        Function<Call, @Nullable Operation> poster =
                posting -> post(posting, role, view, call.value("peer"), call.value("tag"), data);
        if (name.endsWith("_init")) {
            requests.prepare(call, poster);
            return;
        }
        Operation operation = poster.apply(call);
        conclude(call, operation);
        if (operation instanceof Transfer transfer) {
            transfer.complete(call.values("status"), 0);
            if (!call.routine().makesRequest()) {
                transfer.endIn(call);
            }
            if (call.has("message")) {
                probedMessages.put(call.value("message"), transfer);
            }
        }
    }

    private void exchange(Call call) {
        TypedData sent = data(call, "count", "type");
        TypedData room = call.has("recvtype") ? data(call, "recvcount", "recvtype") : sent;
        Comm.View view = comms.view(call);
        Transfer receive = post(call, Role.RECEIVE, view, call.value("source"), call.value("recvtag"), room);
        Transfer send = post(call, Role.SEND, view, call.value("peer"), call.value("tag"), sent);
        List<Operation> needs = new ArrayList<>();
        if (receive != null) {
            receive.complete(call.values("status"), 0);
            needs.add(receive);
        }
        if (send != null) {
            needs.add(send);
        }
        needs.forEach(need -> ((Transfer) need).endIn(call));
        add(new Wait(call, needs, List.of()));
    }

    private void receiveProbed(Call call) {
        Transfer probed = probedMessages.remove(call.value("message"));
        if (probed != null) {
            probed.receiveInto(data(call, "count", "type"), call);
        }
        requests.begin(call, null);
    }

    /** Null where no other rank is concerned, and for arguments that MPI is about to refuse. */
    private @Nullable Transfer post(
            Call call, Role role, Comm.@Nullable View view, long peer, long tag, @Nullable TypedData data) {
        long least = role == Role.SEND || role == Role.BUFFERED_SEND ? 0 : Call.ANY;
        if (view == null
                || peer < least
                || peer >= view.peers().size()
                || tag < least
                || (data != null && data.count() < 0)) {
            return null;
        }
        Transfer transfer = new Transfer(call, role, view, (int) peer, (int) tag, data);
        transfers.add(transfer);
        unpaired.add(transfer);
        call.begin(transfer);
        return transfer;
    }

    private @Nullable Contribution contribute(Call call) {
        Comm.View view = comms.view(call);
        if (view == null) {
            return null;
        }
        List<TypedData> sent = List.of();
        List<TypedData> received = List.of();
        // Between two groups, which arguments matter depends on the side; there only the order is checked.
        // In a collective call on a file, each rank's count and type are its own affair.
        if (!view.comm().isInter() && !view.comm().isWindowOrFile()) {
            String name = call.routine().blockingName();
            boolean atRoot = call.value("root") == view.peers().indexOf(call.rank());
            boolean sends =
                    (atRoot || !name.startsWith("Scatter")) && !log.is(call.value("sendbuffer"), "MPI_IN_PLACE");
            boolean receives =
                    (atRoot || !name.startsWith("Gather")) && !log.is(call.value("recvbuffer"), "MPI_IN_PLACE");
            sent = call.has("count") ? each(call, "count", "type") : sends ? each(call, "sendcount", "sendtype") : sent;
            received = call.has("count") ? sent : receives ? each(call, "recvcount", "recvtype") : received;
        }
        String operator = call.has("op")
                ? Objects.requireNonNullElse(log.nameOf(call.value("op"), false), "a user-defined operator")
                : null;
        Contribution contribution = new Contribution(call, comms.join(view.comm()), sent, received, operator);
        contribution.gathering().add(contribution);
        call.begin(contribution);
        return contribution;
    }

    private List<TypedData> each(Call call, String countName, String typeName) {
        if (!call.has(typeName)) {
            return List.of();
        }
        TypeSignature type = types.use(call, typeName);
        List<TypedData> entries = new ArrayList<>();
        for (long count : call.values(countName)) {
            entries.add(new TypedData(type, count));
        }
        return entries;
    }

    private TypedData data(Call call, String count, String type) {
        return new TypedData(types.use(call, type), call.value(count));
    }

    private void conclude(Call call, @Nullable Operation operation) {
        if (call.routine().makesRequest()) {
            requests.begin(call, operation);
        } else if (operation != null) {
            add(new Wait(call, List.of(operation), List.of()));
        }
    }

    private void add(Wait wait) {
        if (wait.call().returned() || !wait.mayEndAlone()) {
            waits.add(wait);
            wait.call().waitIn(wait);
        }
    }

    public RankLog log() {
        return log;
    }

    public CommTable comms() {
        return comms;
    }

    public TypeTable types() {
        return types;
    }

    public RequestTable requests() {
        return requests;
    }

    /** In the order in which they were posted. */
    public List<Transfer> transfers() {
        return transfers.part();
    }

    public List<Wait> waits() {
        return waits.part();
    }

    public Stream<Access> accesses() {
        return log.calls().stream().map(Call::access).filter(Objects::nonNull);
    }
}
