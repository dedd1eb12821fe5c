package mpigrade.classroom.similarity;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongPredicate;
import mpigrade.model.Location;
import mpigrade.model.SourceFile;

/**
 * A program as it is compared: its tokens, and a hash of each phrase, which is a run of {@link #PHRASE} tokens. A name
 * enters the hash only as the distance back to its last use in the phrase. So {@code a = a + b} and {@code x = x + y}
 * are one phrase, and {@code a = b + c} is another.
 */
final class ComparedProgram {
    /** About one statement. Shorter runs are alike by chance. */
    static final int PHRASE = 12;

    /** About 5,000 lines. What lies beyond is not compared, so that no hand-in can fill the memory. */
    private static final int MOST_TOKENS = 50_000;

    private final List<CodeToken> tokens;
    private final long[] phrases;

    private ComparedProgram(List<CodeToken> tokens) {
        this.tokens = tokens;
        this.phrases = hashPhrases(tokens);
    }

    static ComparedProgram of(List<SourceFile> files) {
        return new ComparedProgram(files.stream()
                .flatMap(file -> Tokeniser.read(file).stream())
                .limit(MOST_TOKENS)
                .toList());
    }

    private static long[] hashPhrases(List<CodeToken> tokens) {
        Map<String, Integer> lastUses = new HashMap<>();
        int[] distances = new int[tokens.size()];
        int[] spellings = new int[tokens.size()];
        for (int index = 0; index < tokens.size(); index++) {
            CodeToken token = tokens.get(index);
            if (token.renamable()) {
                Integer lastUse = lastUses.put(token.text(), index);
                distances[index] = lastUse == null ? 0 : index - lastUse;
            } else {
                spellings[index] = token.text().hashCode();
            }
        }
        long[] hashes = new long[Math.max(0, tokens.size() - PHRASE + 1)];
        for (int start = 0; start < hashes.length; start++) {
            for (int offset = 0; offset < PHRASE; offset++) {
                int distance = distances[start + offset] <= offset ? distances[start + offset] : 0;
                hashes[start] = hashes[start] * 1_000_003 + (long) spellings[start + offset] * PHRASE + distance;
            }
        }
        return hashes;
    }

    /** In tokens. */
    int length() {
        return tokens.size();
    }

    /** By the index of the token at which each starts. */
    long[] phrases() {
        return phrases;
    }

    Set<Long> distinctPhrases() {
        Set<Long> distinct = new HashSet<>();
        Arrays.stream(phrases).forEach(distinct::add);
        return distinct;
    }

    /** What is left once these phrases are taken out. */
    ComparedProgram without(LongPredicate unwanted) {
        BitSet kept = tokensIn(unwanted);
        if (kept.isEmpty()) {
            return this;
        }
        kept.flip(0, length());
        return new ComparedProgram(kept.stream().mapToObj(tokens::get).toList());
    }

    List<Location> linesSharedWith(ComparedProgram other) {
        return tokensIn(other.distinctPhrases()::contains).stream()
                .mapToObj(index -> tokens.get(index).location())
                .distinct()
                .toList();
    }

    private BitSet tokensIn(LongPredicate chosen) {
        BitSet indexes = new BitSet();
        for (int start = 0; start < phrases.length; start++) {
            if (chosen.test(phrases[start])) {
                indexes.set(start, start + PHRASE);
            }
        }
        return indexes;
    }
}
