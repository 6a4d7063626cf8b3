import java.nio.charset.StandardCharsets;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.map.TokenCounterMapper;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** A program in an IDE: it writes a file, counts its words on YARN if asked to, and prints what it reads back. */
public class HostClient {
    public static void main(String[] arguments) throws Exception {
        int offset = Integer.parseInt(arguments[0]);
        Path file = new Path(arguments[1]);
        Configuration configuration = new Configuration();
        configuration.set("fs.defaultFS", "hdfs://localhost:" + (9000 + offset));
        FileSystem hdfs = FileSystem.get(configuration);
        try (var out = hdfs.create(file)) {
            out.write("a b a\n".getBytes(StandardCharsets.UTF_8));
        }

        if (Boolean.parseBoolean(arguments[2])) {
            configuration.set("mapreduce.framework.name", "yarn");
            // Only because the tests' lab is not on the usual ports.
            configuration.set("yarn.resourcemanager.address", "localhost:" + (8032 + offset));
            Job job = Job.getInstance(configuration);
            job.setMapperClass(TokenCounterMapper.class);
            job.setReducerClass(IntSumReducer.class);
            job.setOutputKeyClass(Text.class);
            job.setOutputValueClass(IntWritable.class);
            FileInputFormat.addInputPath(job, file);
            FileOutputFormat.setOutputPath(job, file.suffix("-counts"));
            if (!job.waitForCompletion(false)) {
                throw new IllegalStateException(job.getStatus().getFailureInfo());
            }
            file = file.suffix("-counts/part-r-00000");
        }
        try (var in = hdfs.open(file)) {
            in.transferTo(System.out);
        }
    }
}
