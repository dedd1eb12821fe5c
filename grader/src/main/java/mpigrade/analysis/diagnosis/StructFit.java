package mpigrade.analysis.diagnosis;

import java.util.ArrayList;
import java.util.List;
import mpigrade.analysis.source.ElementType;
import mpigrade.analysis.source.ElementType.Family;
import mpigrade.analysis.source.Sources;
import mpigrade.analysis.source.StructLayout;
import mpigrade.analysis.source.StructLayout.Member;
import mpigrade.model.Finding;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** A C or C++ struct against the datatype that is to describe it. A datatype may leave members out. */
final class StructFit {
    private static final String HINT = "Describe each member to MPI_Type_create_struct with its own type, and take its"
            + " displacement from offsetof: the compiler may leave gaps between members.";

    /** Values of one type that lie side by side. */
    private record Block(long start, long end, ElementType type) {}

    private StructFit() {}

    static @Nullable Finding check(GivenBuffer buffer, Sources sources) {
        Fact fact = buffer.fact();
        long bytes = fact.number("elementBytes");
        List<Block> blocks = blocks(buffer);
        StructLayout struct =
                blocks.isEmpty() ? null : StructLayout.of(buffer.holds().name(), buffer.expression(), bytes, sources);
        if (struct == null) {
            return null;
        }
        for (Block block : blocks) {
            for (Member member : struct.members()) {
                String fault = fault(block, member);
                if (fault != null) {
                    return misfit(buffer, struct, fault)
                            .withHint(
                                    member.type().isNumber()
                                            ? HINT
                                            : "A pointer, a vector or a string means nothing on another rank. Send its values in a message of their own, or make the member an array.");
                }
            }
            if (block.start() >= 0
                    && block.start() < bytes
                    && struct.members().stream()
                            .noneMatch(member -> member.start() <= block.start() && block.start() < member.end())) {
                return misfit(
                                buffer,
                                struct,
                                "it has " + block.type().name() + " at byte " + block.start()
                                        + ", in a gap between the members")
                        .withHint(HINT);
            }
        }
        long extent = fact.number("extent");
        long reach = fact.number("to") - (fact.number("count") - 1) * extent;
        boolean describesOneStruct = !fact.text("blocks").isEmpty() && fact.number("from") >= 0 && reach <= bytes;
        boolean areAlike =
                struct.members().stream().map(Member::type).distinct().count() == 1;
        if (describesOneStruct
                && fact.number("count") > 1
                && extent % bytes != 0
                && !(areAlike && fact.is("gapless"))) {
            return misfit(buffer, struct, "its items are " + extent + " bytes apart, and the structs " + bytes)
                    .withHint(
                            "Give the type the struct's size with MPI_Type_create_resized(type, 0, sizeof(...), &resized), and commit and use that.");
        }
        return null;
    }

    private static List<Block> blocks(GivenBuffer buffer) {
        List<Block> blocks = new ArrayList<>();
        for (String text : StringUtils.split(buffer.fact().text("blocks"))) {
            String[] parts = (text + "::").split(":", 3);
            long start = NumberUtils.toLong(parts[0]);
            blocks.add(new Block(
                    start,
                    start + NumberUtils.toLong(parts[1]),
                    ElementType.ofMpi(StringUtils.stripEnd(parts[2], ":"))));
        }
        if (blocks.isEmpty() && buffer.fact().is("gapless")) {
            blocks.add(new Block(0, buffer.fact().number("to"), buffer.named()));
        }
        blocks.removeIf(block -> !block.type().isNumber());
        return blocks;
    }

    private static @Nullable String fault(Block block, Member member) {
        ElementType type = member.type();
        if (member.end() <= block.start() || block.end() <= member.start()) {
            return null;
        }
        boolean isAddress =
                block.type().family() == Family.INTEGER && block.type().bytes() == Long.BYTES;
        if (type.family() == Family.CONTAINER
                || (type.family() == Family.POINTER && !isAddress)
                || type.clashesWith(block.type())) {
            return "it has " + block.type().name() + " where the member " + member.name() + " is " + type.name();
        }
        return type.isNumber() && (block.start() - member.start()) % type.bytes() != 0
                ? "it has " + block.type().name() + " at byte " + block.start() + ", while the member " + member.name()
                        + " starts at byte " + member.start()
                : null;
    }

    private static Finding misfit(GivenBuffer buffer, StructLayout struct, String fault) {
        return Finding.error(
                BufferFit.WRONG_TYPE,
                buffer.opening() + " with a datatype that does not fit the struct " + struct.name() + ": " + fault
                        + ".");
    }
}
