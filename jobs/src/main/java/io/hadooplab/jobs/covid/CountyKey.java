package io.hadooplab.jobs.covid;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.io.WritableComparator;
import org.apache.hadoop.io.WritableUtils;
import org.jspecify.annotations.Nullable;

/** A county. Its name alone will not do, since most states have a Washington. */
public final class CountyKey implements WritableComparable<CountyKey> {
    final Text state = new Text();
    final Text county = new Text();

    CountyKey copy() {
        CountyKey copy = new CountyKey();
        copy.state.set(state);
        copy.county.set(county);
        return copy;
    }

    @Override
    public void write(DataOutput out) throws IOException {
        state.write(out);
        county.write(out);
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        state.readFields(in);
        county.readFields(in);
    }

    @Override
    public int compareTo(CountyKey other) {
        int byState = state.compareTo(other.state);
        return byState != 0 ? byState : county.compareTo(other.county);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CountyKey key && compareTo(key) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * state.hashCode() + county.hashCode();
    }

    @Override
    public String toString() {
        return state + "\t" + county;
    }

    /** The sort comparator. It agrees with {@link #compareTo}, but reads keys as they lie serialized. */
    public static final class ByStateThenCounty extends WritableComparator {
        @Override
        public int compare(byte[] left, int leftAt, int leftLength, byte[] right, int rightAt, int rightLength) {
            int byState = compareText(left, leftAt, right, rightAt);
            return byState != 0
                    ? byState
                    : compareText(left, endOfText(left, leftAt), right, endOfText(right, rightAt));
        }
    }

    /** The grouping comparator. Keys that it finds equal go to one call of {@code reduce}. */
    public static final class ByState extends WritableComparator {
        @Override
        public int compare(byte[] left, int leftAt, int leftLength, byte[] right, int rightAt, int rightLength) {
            return compareText(left, leftAt, right, rightAt);
        }
    }

    /** A serialized Text is its length and then its UTF-8 bytes, whose order is that of code points. */
    private static int compareText(byte[] left, int leftAt, byte[] right, int rightAt) {
        int leftStart = leftAt + WritableUtils.decodeVIntSize(left[leftAt]);
        int rightStart = rightAt + WritableUtils.decodeVIntSize(right[rightAt]);
        return WritableComparator.compareBytes(
                left,
                leftStart,
                endOfText(left, leftAt) - leftStart,
                right,
                rightStart,
                endOfText(right, rightAt) - rightStart);
    }

    private static int endOfText(byte[] bytes, int at) {
        try {
            return at + WritableUtils.decodeVIntSize(bytes[at]) + WritableComparator.readVInt(bytes, at);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
