package course;

import java.io.IOException;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Reducer;

/** Adds up the counts of one length. */
public class SumReducer extends Reducer<IntWritable, LongWritable, IntWritable, LongWritable> {
    private final LongWritable total = new LongWritable();

    @Override
    protected void reduce(IntWritable length, Iterable<LongWritable> counts, Context context)
            throws IOException, InterruptedException {
        long sum = 0;
        for (LongWritable count : counts) {
            sum += count.get();
        }
        total.set(sum);
        context.write(length, total);
    }
}
