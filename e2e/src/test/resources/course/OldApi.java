import org.apache.hadoop.conf.Configured;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.util.Tool;
import org.apache.hadoop.util.ToolRunner;

/** Counts lines with the old API, and with a library that comes through -libjars. */
public class OldApi extends Configured implements Tool {
    public static class Lines extends MapReduceBase implements Mapper<LongWritable, Text, Text, LongWritable> {
        public void map(LongWritable offset, Text line, OutputCollector<Text, LongWritable> out, Reporter reporter)
                throws java.io.IOException {
            out.collect(new Text(Library.shout(line.toString()) + System.getProperty("mark")), new LongWritable(1));
        }
    }

    public int run(String[] paths) throws Exception {
        JobConf job = new JobConf(getConf(), OldApi.class);
        job.setMapperClass(Lines.class);
        job.setReducerClass(LongSumReducer.class);
        job.setNumReduceTasks(5);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        FileInputFormat.setInputPaths(job, paths[0]);
        FileOutputFormat.setOutputPath(job, new Path(paths[1]));
        JobClient.runJob(job);
        return 0;
    }

    public static void main(String[] arguments) throws Exception {
        System.exit(ToolRunner.run(new OldApi(), arguments));
    }
}
