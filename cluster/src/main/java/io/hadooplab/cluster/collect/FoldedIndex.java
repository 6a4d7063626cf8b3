package io.hadooplab.cluster.collect;

import static io.hadooplab.cluster.collect.SortBuffer.KEY_START;
import static io.hadooplab.cluster.collect.SortBuffer.PARTITION;
import static io.hadooplab.cluster.collect.SortBuffer.VALUE_LENGTH;
import static io.hadooplab.cluster.collect.SortBuffer.VALUE_START;

import org.jspecify.annotations.Nullable;

/**
 * In a job that counts, all values are alike, so equal keys are equal records and their order cannot be seen. For the
 * time of one sort, an entry then stands for its repeats too, and holds their number in place of its value's length.
 */
final class FoldedIndex {
    private static final int MOST_SLOTS = 1 << 17;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    // A slot holds a recent key's first bytes, so that most repeats cost one visit to memory.
    private static final int FIRST_WORD = 0;
    private static final int SECOND_WORD = 1;
    private static final int PARTITION_AND_ENTRY = 2;
    private static final int REPEATS = 3;
    private static final int SLOT = 4;
    private static final int BYTES_IN_SLOT = 2 * Long.BYTES;

    private final SortBuffer buffer;
    private final int from;
    private final int to;
    private final int valueLength;
    private int end;

    private FoldedIndex(SortBuffer buffer, int from, int to) {
        this.buffer = buffer;
        this.from = from;
        this.to = to;
        this.valueLength = buffer.getInt(buffer.entry(from) + VALUE_LENGTH);
        this.end = from;
    }

    /** Folds the entries in a range, or changes nothing and returns null if their records do not suit. */
    static @Nullable FoldedIndex of(SortBuffer buffer, int from, int to, KeyFormat format) {
        if (from == to) {
            return null;
        }
        FoldedIndex index = new FoldedIndex(buffer, from, to);
        int firstValue = buffer.getInt(buffer.entry(from) + VALUE_START);
        for (int record = from; record < to; record++) {
            if (!index.suits(buffer.entry(record), firstValue, format)) {
                return null;
            }
        }
        long[] slots = new long[SLOT * Math.min(MOST_SLOTS, Integer.highestOneBit(to - from))];
        for (int record = from; record < to; record++) {
            index.fold(buffer.entry(record), slots);
        }
        for (int slot = 0; slot < slots.length; slot += SLOT) {
            index.vacate(slots, slot);
        }
        return index;
    }

    /** The range now ends here. */
    int end() {
        return end;
    }

    private boolean suits(int entry, int firstValue, KeyFormat format) {
        return buffer.getInt(entry + VALUE_LENGTH) == valueLength
                && buffer.equalBytes(firstValue, buffer.getInt(entry + VALUE_START), valueLength) == valueLength
                && buffer.keyLength(entry, format) >= 0;
    }

    /** A key that has lost its slot just gets a second entry. */
    private void fold(int entry, long[] slots) {
        int start = buffer.getInt(entry + KEY_START);
        int stop = buffer.getInt(entry + VALUE_START);
        long partition = buffer.getInt(entry + PARTITION);
        long first = buffer.word(start, stop);
        long second = buffer.word(start + Long.BYTES, stop);
        long hash = mix(mix(0, first), second);
        for (int at = start + BYTES_IN_SLOT; at < stop; at += Long.BYTES) {
            hash = mix(hash, buffer.word(at, stop));
        }
        int slot = (int) hash & (slots.length - SLOT);
        long earlier = slots[slot + PARTITION_AND_ENTRY];
        // A key's first bytes tell its length.
        if (slots[slot + FIRST_WORD] == first
                && slots[slot + SECOND_WORD] == second
                && earlier >>> Integer.SIZE == partition
                && slots[slot + REPEATS] > 0
                && (stop - start <= BYTES_IN_SLOT || hasKey((int) earlier, start, stop - start))) {
            slots[slot + REPEATS]++;
            return;
        }
        vacate(slots, slot);
        int kept = buffer.entry(end++);
        buffer.copyEntry(entry, kept);
        slots[slot + FIRST_WORD] = first;
        slots[slot + SECOND_WORD] = second;
        slots[slot + PARTITION_AND_ENTRY] = (partition << Integer.SIZE) | kept;
        slots[slot + REPEATS] = 1;
    }

    private static long mix(long hash, long word) {
        return Long.reverseBytes((hash ^ word ^ (word >>> Integer.SIZE)) * GOLDEN_RATIO);
    }

    private boolean hasKey(int entry, int start, int length) {
        return buffer.equalBytes(buffer.getInt(entry + KEY_START), start, length) == length;
    }

    private void vacate(long[] slots, int slot) {
        if (slots[slot + REPEATS] > 0) {
            buffer.setInt((int) slots[slot + PARTITION_AND_ENTRY] + VALUE_LENGTH, (int) slots[slot + REPEATS]);
        }
    }

    /** Gives each repeat an entry again. They all lead to one copy, which stays in the cache for the combiner. */
    void unfold() {
        int next = to;
        for (int record = end - 1; record >= from; record--) {
            int entry = buffer.entry(record);
            int repeats = buffer.getInt(entry + VALUE_LENGTH);
            buffer.setInt(entry + VALUE_LENGTH, valueLength);
            for (int repeat = 0; repeat < repeats; repeat++) {
                buffer.copyEntry(entry, buffer.entry(--next));
            }
        }
    }
}
