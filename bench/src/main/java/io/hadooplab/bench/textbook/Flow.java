package io.hadooplab.bench.textbook;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.mapreduce.Reducer;

/** The three traffic jobs, for a clean tab-separated log. */
@SuppressWarnings("SameNameButDifferent") // Mapper and Reducer each have a Context.
final class Flow {
    private Flow() {}

    static final class Bean implements WritableComparable<Bean> {
        long up;
        long down;

        static Bean of(long up, long down) {
            Bean bean = new Bean();
            bean.up = up;
            bean.down = down;
            return bean;
        }

        @Override
        public int compareTo(Bean other) {
            int byTotal = Long.compare(other.up + other.down, up + down);
            return byTotal != 0 ? byTotal : Long.compare(up, other.up);
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeLong(up);
            out.writeLong(down);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            up = in.readLong();
            down = in.readLong();
        }

        @Override
        public String toString() {
            return up + "\t" + down + "\t" + (up + down);
        }
    }

    static final class LogMapper extends Mapper<LongWritable, Text, Text, Bean> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split("\t", -1);
            int last = fields.length - 1;
            context.write(
                    new Text(fields[1]), Bean.of(Long.parseLong(fields[last - 2]), Long.parseLong(fields[last - 1])));
        }
    }

    static final class SumReducer extends Reducer<Text, Bean, Text, Bean> {
        @Override
        protected void reduce(Text phone, Iterable<Bean> beans, Context context)
                throws IOException, InterruptedException {
            Bean sum = new Bean();
            for (Bean bean : beans) {
                sum.up += bean.up;
                sum.down += bean.down;
            }
            context.write(phone, sum);
        }
    }

    static final class ProvincePartitioner extends Partitioner<Text, Bean> {
        private static final List<String> PREFIXES = List.of("136", "137", "138", "139");

        @Override
        public int getPartition(Text phone, Bean bean, int partitions) {
            int known = PREFIXES.indexOf(phone.toString().substring(0, 3));
            return known < 0 ? PREFIXES.size() : known;
        }
    }

    static final class SwapMapper extends Mapper<LongWritable, Text, Bean, Text> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split("\t", -1);
            context.write(Bean.of(Long.parseLong(fields[1]), Long.parseLong(fields[2])), new Text(fields[0]));
        }
    }

    static final class SwapReducer extends Reducer<Bean, Text, Text, Bean> {
        @Override
        protected void reduce(Bean bean, Iterable<Text> phones, Context context)
                throws IOException, InterruptedException {
            List<String> sorted = new ArrayList<>();
            phones.forEach(phone -> sorted.add(phone.toString()));
            Collections.sort(sorted);
            for (String phone : sorted) {
                context.write(new Text(phone), bean);
            }
        }
    }
}
