package io.hadooplab.cluster.collect;

import static org.assertj.core.api.Assertions.assertThat;

import io.hadooplab.cluster.collect.SortedJob.Keys;
import io.hadooplab.cluster.collect.SortedJob.OrderReducer;
import io.hadooplab.cluster.collect.SortedJob.Result;
import io.hadooplab.cluster.collect.SortedJob.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.util.HeapSort;
import org.apache.hadoop.util.IndexedSortable;
import org.apache.hadoop.util.IndexedSorter;
import org.apache.hadoop.util.Progressable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Whole jobs, with a sort buffer of 1 MiB, must give the same files and counters with either sorter. */
class QuickSorterTest {
    private static final AtomicInteger ABBREVIATED_SPILLS = new AtomicInteger();
    private static final AtomicInteger SORTED_ENTRIES = new AtomicInteger();

    @TempDir
    Path folder;

    static Stream<Arguments> records() {
        return Stream.of(Keys.values())
                .flatMap(keys -> Stream.of(Values.values()).map(values -> Arguments.of(keys, values)));
    }

    @ParameterizedTest
    @MethodSource("records")
    void givesStockResults(Keys keys, Values values) throws Exception {
        long seed = Long.getLong("seed", 0) + (keys + " " + values).hashCode();
        assertSameAsStock(() -> {
            SplittableRandom random = new SplittableRandom(seed);
            Job job = SortedJob.of(keys, values, random.nextLong(), random.nextInt(40_000, 100_000));
            job.setNumReduceTasks(random.nextInt(1, 6));
            if (random.nextBoolean()) {
                job.setCombinerClass(OrderReducer.class);
            }
            job.getConfiguration().setBoolean(MRJobConfig.MAP_OUTPUT_COMPRESS, random.nextInt(4) == 0);
            return job;
        });
    }

    @Test
    void sortsAnyFewRecords() throws Exception {
        for (int records : new int[] {0, 1, 2, 13}) {
            assertSameAsStock(() -> SortedJob.of(Keys.WORDS, Values.NUMBERED, records, records));
            assertSameAsStock(() -> SortedJob.of(Keys.WORDS, Values.ALIKE, records, records));
        }
    }

    @Test
    void servesAJobThatGroupsInItsOwnWay() throws Exception {
        Result result = assertSameAsStock(() -> {
            Job job = words();
            job.setCombinerClass(OrderReducer.class);
            job.setCombinerKeyGroupingComparatorClass(ByLength.class);
            job.setGroupingComparatorClass(ByLength.class);
            return job;
        });
        assertThat(ABBREVIATED_SPILLS).hasValueGreaterThan(1);
        assertThat(result.counters().get(TaskCounter.COMBINE_OUTPUT_RECORDS)).isPositive();
    }

    @Test
    void leavesAJobsOwnOrderToHadoop() throws Exception {
        assertSameAsStock(() -> {
            Job job = words();
            job.setSortComparatorClass(ByLength.class);
            return job;
        });
        assertThat(ABBREVIATED_SPILLS).hasValue(0);
    }

    @Test
    void leavesKeysThatAreNotTheComparatorsOwnToHadoop() throws Exception {
        assertSameAsStock(() -> {
            Job job = SortedJob.of(Keys.LONGS, Values.ALIKE, 1, 5000);
            job.setSortComparatorClass(BytesWritable.Comparator.class);
            return job;
        });
        assertThat(ABBREVIATED_SPILLS).hasValue(0);
    }

    @ParameterizedTest
    @EnumSource(names = {"WORDS", "LONG_TEXTS", "BYTES", "INTS", "LONGS"})
    void isInUseUnlessTurnedOff(Keys keys) throws Exception {
        for (boolean enabled : new boolean[] {true, false}) {
            Job job = SortedJob.of(keys, Values.NUMBERED, 1, 1000);
            job.getConfiguration().setBoolean(QuickSorter.ENABLED, enabled);
            runWatched(job);
            assertThat(ABBREVIATED_SPILLS).hasValue(enabled ? 1 : 0);
        }
    }

    @Test
    void sortsEqualRecordsAsOne() throws Exception {
        runWatched(SortedJob.of(Keys.SMALL_INTS, Values.ALIKE, 1, 10_000));
        assertThat(SORTED_ENTRIES).hasValueBetween(300, 1000);

        runWatched(SortedJob.of(Keys.SMALL_INTS, Values.NUMBERED, 1, 10_000));
        assertThat(SORTED_ENTRIES).hasValue(10_000);
    }

    @Test
    void keepsEqualRecordsInTheirPartitions() throws Exception {
        assertSameAsStock(() -> {
            Job job = SortedJob.of(Keys.SMALL_INTS, Values.ALIKE, 1, 60_000);
            job.setNumReduceTasks(3);
            job.setPartitionerClass(InTurn.class);
            return job;
        });
    }

    @Test
    void isOfferedOnlyToJobsThatMadeNoChoice() {
        assertThat(sorterAfterOffer("unrelated", "")).isEqualTo(QuickSorter.class.getName());
        assertThat(sorterAfterOffer(QuickSorter.ENABLED, "false")).isEqualTo("org.apache.hadoop.util.QuickSort");
        assertThat(sorterAfterOffer(MRJobConfig.MAP_SORT_CLASS, HeapSort.class.getName()))
                .isEqualTo(HeapSort.class.getName());
    }

    private static String sorterAfterOffer(String property, String value) {
        Configuration job = new JobConf();
        job.set(property, value);
        QuickSorter.offerTo(job);
        return job.get(MRJobConfig.MAP_SORT_CLASS);
    }

    private static Job words() throws IOException {
        return SortedJob.of(Keys.WORDS, Values.NUMBERED, 1, 60_000);
    }

    private Result assertSameAsStock(Callable<Job> job) throws Exception {
        Result result = runWatched(job.call());
        assertThat(result).isEqualTo(SortedJob.run(job.call(), folder));
        return result;
    }

    private Result runWatched(Job job) throws Exception {
        ABBREVIATED_SPILLS.set(0);
        SORTED_ENTRIES.set(0);
        job.getConfiguration().setClass(MRJobConfig.MAP_SORT_CLASS, WatchedSorter.class, IndexedSorter.class);
        return SortedJob.run(job, folder);
    }

    static final class WatchedSorter extends QuickSorter {
        @Override
        void sortRange(IndexedSortable index, int from, int to, Progressable progress) {
            ABBREVIATED_SPILLS.addAndGet(index instanceof AbbreviatedIndex ? 1 : 0);
            SORTED_ENTRIES.addAndGet(to - from);
            super.sortRange(index, from, to, progress);
        }
    }

    static final class InTurn extends Partitioner<Object, Object> {
        private int records;

        @Override
        public int getPartition(Object key, Object value, int partitions) {
            return records++ % partitions;
        }
    }

    /** A subclass of a comparator that the sorter knows. */
    static final class ByLength extends Text.Comparator {
        @Override
        public int compare(byte[] one, int start, int length, byte[] other, int otherStart, int otherLength) {
            return length - otherLength;
        }
    }
}
