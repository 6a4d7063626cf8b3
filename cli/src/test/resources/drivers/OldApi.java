import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.LongSumReducer;
import org.apache.hadoop.mapred.lib.TokenCountMapper;

/** Counts words with the old API, without ToolRunner, and exits without waiting for its job. */
public class OldApi {
    public static void main(String[] args) throws Exception {
        JobConf conf = new JobConf(OldApi.class);
        conf.setMapperClass(TokenCountMapper.class);
        conf.setReducerClass(LongSumReducer.class);
        conf.setOutputKeyClass(Text.class);
        conf.setOutputValueClass(LongWritable.class);
        FileInputFormat.setInputPaths(conf, args[0]);
        FileOutputFormat.setOutputPath(conf, new Path(args[1]));
        new JobClient(conf).submitJob(conf);
        System.exit(0);
    }
}
