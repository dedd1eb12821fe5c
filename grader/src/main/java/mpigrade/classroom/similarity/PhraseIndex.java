package mpigrade.classroom.similarity;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which programs hold each phrase, so that a program is held against only those with which it shares something. */
final class PhraseIndex {
    private final int programs;
    private final Map<Long, List<Integer>> holders = new HashMap<>();

    PhraseIndex(List<ComparedProgram> codes) {
        programs = codes.size();
        for (int program = 0; program < programs; program++) {
            for (long phrase : codes.get(program).distinctPhrases()) {
                holders.computeIfAbsent(phrase, unseen -> new ArrayList<>()).add(program);
            }
        }
    }

    List<Integer> holders(long phrase) {
        return holders.getOrDefault(phrase, List.of());
    }

    /** For each program of the index, how many of this code's tokens lie in phrases that the program holds too. */
    int[] sharedTokens(ComparedProgram code) {
        int[] shared = new int[programs];
        int[] countedUpTo = new int[programs];
        long[] phrases = code.phrases();
        for (int start = 0; start < phrases.length; start++) {
            int end = start + ComparedProgram.PHRASE;
            for (int program : holders(phrases[start])) {
                shared[program] += end - Math.max(start, countedUpTo[program]);
                countedUpTo[program] = end;
            }
        }
        return shared;
    }
}
