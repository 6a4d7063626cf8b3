package course;

import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/**
 * Counts the words of each length. Reads text; writes {@code length count}, by length.
 *
 * <pre>make run JOB=examples/starter INPUT=LICENSE</pre>
 */
public class WordLengths extends Configured implements Tool {
    @Override
    public int run(String[] args) throws Exception {
        if (args.length != 2) {
            System.err.println("Usage: WordLengths [-D key=value] INPUT OUTPUT");
            return 2;
        }
        Job job = Job.getInstance(getConf(), "word lengths");
        job.setJarByClass(WordLengths.class);
        job.setMapperClass(LengthMapper.class);
        // A sum of sums is the same sum, so the reducer can serve as the combiner.
        job.setCombinerClass(SumReducer.class);
        job.setReducerClass(SumReducer.class);
        job.setOutputKeyClass(IntWritable.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0]));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        return job.waitForCompletion(true) ? 0 : 1;
    }

    public static void main(String[] args) throws Exception {
        System.exit(ToolRunner.run(new WordLengths(), args));
    }
}
