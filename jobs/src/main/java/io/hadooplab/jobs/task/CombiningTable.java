package io.hadooplab.jobs.task;

import io.hadooplab.jobs.input.Bytes;
import io.hadooplab.jobs.input.Slice;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.MapContext;

/**
 * In-mapper combining. A mapper writes here instead of to its context, and values with equal keys are combined at
 * once, which spares Hadoop from serializing and sorting each of them. When the table is full, and on
 * {@link #flush}, all that it holds is written to the context, so its memory is bounded.
 *
 * <p>Entries lie end to end in one array of longs: a value, then the key's text fields. Each field is filled up to a
 * whole long with at least one line feed, which no key can hold, so keys compare eight bytes at a time.
 */
public final class CombiningTable<K, V extends Packable> {
    /** The most bytes that the entries may take. By default that is an eighth of the heap. */
    public static final String MAX_BYTES = "hadooplab.table.bytes";

    private static final long FILLER = Bytes.repeat('\n');
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private final MapContext<?, ?, K, V> context;
    private final K key;
    private final Text[] keyFields;
    private final V value;
    private final BiConsumer<V, V> combiner;
    private final int valueWidth;
    private final int maxLongs;

    private long[] entries = new long[1 << 12];
    private int used;
    private int count;

    /** An open-addressing hash table of where each key starts in {@link #entries}; 0 marks a free slot. */
    private int[] slots = new int[1 << 14];

    private long hash;
    private byte[] fieldBytes = new byte[64];

    /**
     * @param key the object to write keys in, made of {@code keyFields}
     * @param value the object to write values in
     * @param combiner adds its second argument to its first, as the job's Combiner does
     */
    public CombiningTable(
            MapContext<?, ?, K, V> context, K key, V value, BiConsumer<V, V> combiner, Text... keyFields) {
        this.context = context;
        this.key = key;
        this.keyFields = keyFields;
        this.value = value;
        this.combiner = combiner;
        this.valueWidth = value.width();
        Configuration conf = context.getConfiguration();
        long maxBytes = conf.getLong(MAX_BYTES, Runtime.getRuntime().maxMemory() / 8);
        this.maxLongs = (int) (Math.min(maxBytes, 64 << 20) / Long.BYTES);
    }

    /** A table whose keys are a single Text. */
    public static <V extends Packable> CombiningTable<Text, V> ofText(
            MapContext<?, ?, Text, V> context, V value, BiConsumer<V, V> combiner) {
        Text key = new Text();
        return new CombiningTable<>(context, key, value, combiner, key);
    }

    public void write(Slice key, V value) throws IOException, InterruptedException {
        int start = beginKey(key.length());
        combine(start, append(key, start), value);
    }

    public void write(Slice firstField, Slice secondField, V value) throws IOException, InterruptedException {
        int start = beginKey(firstField.length() + secondField.length());
        combine(start, append(secondField, append(firstField, start)), value);
    }

    /** Writes all entries to the context, and empties the table. */
    public void flush() throws IOException, InterruptedException {
        for (int at = 0; at < used; ) {
            value.unpack(entries, at);
            at += valueWidth;
            for (Text field : keyFields) {
                at = readField(at, field);
            }
            context.write(key, value);
        }
        used = 0;
        count = 0;
        Arrays.fill(slots, 0);
    }

    /** Makes room for a new entry after the last, and returns where its key goes. */
    private int beginKey(int keyBytes) throws IOException, InterruptedException {
        int needed = valueWidth + (keyBytes >>> 3) + 2;
        if (used + needed > entries.length || used > maxLongs) {
            if (used + needed > maxLongs) {
                flush();
            }
            if (used + needed > entries.length) {
                entries = Arrays.copyOf(entries, Math.max(used + needed, Math.min(4 * entries.length, maxLongs)));
            }
        }
        hash = 0;
        return used + valueWidth;
    }

    private int append(Slice field, int start) {
        byte[] bytes = field.bytes();
        int end = start;
        int at = field.from();
        long mixed = hash;
        for (; field.to() - at >= Long.BYTES; at += Long.BYTES) {
            long eight = Bytes.read(bytes, at);
            entries[end++] = eight;
            mixed = mix(mixed, eight);
        }
        long kept = Bytes.leading(field.to() - at);
        long last = (Bytes.read(bytes, at) & kept) | (FILLER & ~kept);
        entries[end++] = last;
        hash = mix(mixed, last);
        return end;
    }

    /** Combines the value into the entry that has the key just appended, or else keeps the new entry. */
    private void combine(int start, int end, V addition) {
        int slot = slotOf(hash);
        for (int known; (known = slots[slot]) != 0; slot = (slot + 1) & (slots.length - 1)) {
            if (isSameKey(known, start, end)) {
                value.unpack(entries, known - valueWidth);
                combiner.accept(value, addition);
                value.pack(entries, known - valueWidth);
                return;
            }
        }
        addition.pack(entries, used);
        slots[slot] = start;
        used = end;
        if (++count > slots.length / 2) {
            growSlots();
        }
    }

    private boolean isSameKey(int known, int start, int end) {
        for (int at = start; at < end; at++) {
            if (entries[at] != entries[known++]) {
                return false;
            }
        }
        return true;
    }

    private void growSlots() {
        slots = new int[2 * slots.length];
        for (int at = 0; at < used; ) {
            int start = at + valueWidth;
            long mixed = 0;
            at = start;
            for (int fields = keyFields.length; fields > 0; at++) {
                mixed = mix(mixed, entries[at]);
                fields -= endsField(entries[at]) ? 1 : 0;
            }
            int slot = slotOf(mixed);
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = start;
        }
    }

    private int readField(int start, Text field) {
        int at = start;
        int length = 0;
        long eight;
        do {
            eight = entries[at++];
            if (length + Long.BYTES > fieldBytes.length) {
                fieldBytes = Arrays.copyOf(fieldBytes, length + length / 2 + Long.BYTES);
            }
            Bytes.write(fieldBytes, length, eight);
            length += Bytes.first(Bytes.equalTo(eight, '\n'));
        } while (!endsField(eight));
        field.set(fieldBytes, 0, length);
        return at;
    }

    private int slotOf(long mixed) {
        return (int) ((mixed * HASH_MULTIPLIER) >>> 33) & (slots.length - 1);
    }

    private static long mix(long mixed, long eight) {
        long product = (mixed ^ eight) * HASH_MULTIPLIER;
        return product ^ (product >>> 32);
    }

    private static boolean endsField(long eight) {
        return eight >>> 56 == '\n';
    }
}
