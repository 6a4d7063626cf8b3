package io.hadooplab.bench.textbook;

import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.GenericOptionsParser;

/** Correct jobs in the usual tutorial style: {@code Drivers [generic options] JOB INPUT OUTPUT}. */
public final class Drivers {
    private Drivers() {}

    public static void main(String[] commandLine) throws Exception {
        Configuration configuration = new Configuration();
        String[] arguments = new GenericOptionsParser(configuration, commandLine).getRemainingArgs();
        String name = arguments[0];
        Path input = new Path(arguments[1]);
        Path output = new Path(arguments[2]);
        Path totals = output.suffix("-totals");

        Job job = newJob(configuration, input, name.equals("flow-sort") ? totals : output);
        job.setMapOutputKeyClass(Text.class);
        if (name.equals("covid")) {
            job.setMapperClass(Covid.RowMapper.class);
            job.setMapOutputValueClass(Covid.Report.class);
            job.setCombinerClass(Covid.LatestCombiner.class);
            job.setReducerClass(Covid.RankingReducer.class);
        } else {
            job.setMapperClass(Flow.LogMapper.class);
            job.setMapOutputValueClass(Flow.Bean.class);
            job.setCombinerClass(Flow.SumReducer.class);
            job.setReducerClass(Flow.SumReducer.class);
        }
        if (name.equals("flow-partition")) {
            job.setPartitionerClass(Flow.ProvincePartitioner.class);
            job.setNumReduceTasks(5);
        }
        boolean succeeded = job.waitForCompletion(true);

        if (succeeded && name.equals("flow-sort")) {
            Job sort = newJob(configuration, totals, output);
            sort.setMapperClass(Flow.SwapMapper.class);
            sort.setMapOutputKeyClass(Flow.Bean.class);
            sort.setMapOutputValueClass(Text.class);
            sort.setReducerClass(Flow.SwapReducer.class);
            succeeded = sort.waitForCompletion(true);
        }
        System.exit(succeeded ? 0 : 1);
    }

    private static Job newJob(Configuration configuration, Path input, Path output) throws IOException {
        Job job = Job.getInstance(configuration);
        job.setJarByClass(Drivers.class);
        FileInputFormat.addInputPath(job, input);
        FileOutputFormat.setOutputPath(job, output);
        return job;
    }
}
