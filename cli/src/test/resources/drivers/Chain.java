import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.InverseMapper;
import org.apache.hadoop.mapreduce.lib.map.RegexMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** Counts a pattern's matches into a fixed folder, sorts them by count, and names the result in its own way. */
public class Chain {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set(RegexMapper.PATTERN, args[0]);
        Path between = new Path(args[1]);
        Path output = new Path(args[3]);
        FileSystem files = FileSystem.get(conf);
        files.delete(between, true);

        Job count = Job.getInstance(conf, "count");
        count.setMapperClass(RegexMapper.class);
        count.setReducerClass(LongSumReducer.class);
        count.setOutputKeyClass(Text.class);
        count.setOutputValueClass(LongWritable.class);
        count.setOutputFormatClass(SequenceFileOutputFormat.class);
        FileInputFormat.addInputPath(count, new Path(args[2]));
        FileOutputFormat.setOutputPath(count, between);
        count.waitForCompletion(false);

        Job sort = Job.getInstance(conf, "sort");
        sort.setInputFormatClass(SequenceFileInputFormat.class);
        sort.setMapperClass(InverseMapper.class);
        FileInputFormat.addInputPath(sort, between);
        FileOutputFormat.setOutputPath(sort, output);
        sort.waitForCompletion(false);

        files.create(new Path(output, "notes.txt")).close();
        files.create(new Path(between, "precious.txt"), true).close();
        files.delete(between, true);
        files.create(new Path(args[2]), true).close();
    }
}
