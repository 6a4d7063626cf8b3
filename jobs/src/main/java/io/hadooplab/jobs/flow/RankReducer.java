package io.hadooplab.jobs.flow;

import java.io.IOException;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Reducer;

/** The keys arrive in rank order, so all that is left is to write each back out as a row. */
public final class RankReducer extends Reducer<RankKey, NullWritable, Text, Traffic> {
    private final Text phone = new Text();
    private final Traffic traffic = new Traffic();

    @Override
    protected void reduce(RankKey rank, Iterable<NullWritable> nothing, Context context)
            throws IOException, InterruptedException {
        rank.get(phone, traffic);
        context.write(phone, traffic);
    }
}
