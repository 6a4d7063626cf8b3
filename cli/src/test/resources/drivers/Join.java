import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mapreduce.lib.input.KeyValueTextInputFormat;
import org.apache.hadoop.mapreduce.lib.input.MultipleInputs;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Reads two fixed inputs and a fixed cache file. */
public class Join {
    public static class Joiner extends Reducer<Text, Text, Text, Text> {
        @Override
        protected void reduce(Text key, Iterable<Text> values, Context context)
                throws IOException, InterruptedException {
            java.util.TreeSet<String> sorted = new java.util.TreeSet<>();
            values.forEach(value -> sorted.add(value.toString()));
            context.write(key, new Text(String.join(Files.readString(java.nio.file.Path.of("glue")), sorted)));
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        MultipleInputs.addInputPath(job, new Path("/shop/orders.txt"), KeyValueTextInputFormat.class, Mapper.class);
        MultipleInputs.addInputPath(job, new Path("shop/goods.txt"), KeyValueTextInputFormat.class, Mapper.class);
        job.addCacheFile(new URI("/shop/glue.txt#glue"));
        job.setReducerClass(Joiner.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(Text.class);
        FileOutputFormat.setOutputPath(job, new Path("joined"));
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
