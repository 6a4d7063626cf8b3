package example;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.hadooplab.testcontainers.HadoopContainer;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.junit.jupiter.api.Test;
import org.testcontainers.junit.jupiter.Container;
import org.testcontainers.junit.jupiter.Testcontainers;

@Testcontainers
class UpperCaseTest {
    @Container
    static HadoopContainer hadoop = new HadoopContainer("hadoop-lab:1.0.0");

    @Test
    void runsOnYarn() throws Exception {
        FileSystem fs = hadoop.getFileSystem();
        try (var out = fs.create(new Path("/in/greeting.txt"))) {
            out.write("hello, yarn\n".getBytes(UTF_8));
        }

        Job job = Job.getInstance(hadoop.getConfiguration());
        job.setMapperClass(UpperCaseMapper.class);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, new Path("/in"));
        FileOutputFormat.setOutputPath(job, new Path("/out"));
        hadoop.run(job);

        try (var in = fs.open(new Path("/out/part-m-00000"))) {
            assertEquals("HELLO, YARN\n", new String(in.readAllBytes(), UTF_8));
        }
    }
}
