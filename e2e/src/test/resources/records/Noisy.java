import java.io.*;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.IntSumReducer;

/** Counts the words of INPUT's text files, and tells of each call of its key's methods and of its byte counts. */
public class Noisy {
    public static class Word implements WritableComparable<Word> {
        static int calls;
        String text = "";

        static void tell(String method) { System.out.println("seen " + method + " " + ++calls); }
        public void write(DataOutput out) throws IOException { tell("write"); out.writeUTF(text); }
        public void readFields(DataInput in) throws IOException { calls++; text = in.readUTF(); }
        public int compareTo(Word other) { return text.compareTo(other.text); }
        public int hashCode() { return text.hashCode(); }
        public String toString() { System.err.println("seen toString"); return text; }
    }

    public static class Words extends Mapper<LongWritable, Text, Word, IntWritable> {
        public void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            for (String text : line.toString().split(" ")) {
                Word word = new Word();
                word.text = text;
                context.write(word, new IntWritable(1));
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Job job = Job.getInstance(new Configuration());
        job.setMapperClass(Words.class);
        job.setCombinerClass(IntSumReducer.class);
        job.setReducerClass(IntSumReducer.class);
        job.setNumReduceTasks(2);
        job.setOutputKeyClass(Word.class);
        job.setOutputValueClass(IntWritable.class);
        FileInputFormat.addInputPath(job, new Path(args[0], "*.txt"));
        FileOutputFormat.setOutputPath(job, new Path(args[1]));
        job.waitForCompletion(false);
        System.out.println("seen by the driver: " + Word.calls);
        for (CounterGroup group : job.getCounters()) {
            for (Counter counter : group) {
                if (!counter.getName().matches(".*(MILLIS|MEMORY|HEAP|LAUNCHED|LOCAL|KILLED).*")) {
                    System.out.println("seen " + counter.getName() + " " + counter.getValue());
                }
            }
        }
    }
}
