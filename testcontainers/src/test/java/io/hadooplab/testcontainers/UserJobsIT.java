package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.assertj.core.util.Strings;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jobs whose classes lie in target/test-classes. */
@Docker.Needed
class UserJobsIT {
    private static HadoopContainer hadoop;
    private static Hdfs hdfs;

    @BeforeAll
    static void start() {
        hadoop = Docker.shared();
        hdfs = Hdfs.of(hadoop);
    }

    /** Uses a library that the cluster does not have. */
    public static class QuotingMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String where = " in " + System.getenv("HADOOP_HOME") + " with cache " + (context.getCacheFiles() != null);
            context.write(new Text(Strings.quote(line.toString()) + where), NullWritable.get());
        }
    }

    /** Tells which copy it got of a library that both the test and the cluster have. */
    public static class LocatingMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            context.write(new Text(String.valueOf(IOUtils.class.getResource("IOUtils.class"))), NullWritable.get());
        }
    }

    public static class FailingMapper extends Mapper<LongWritable, Text, Text, NullWritable> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) {
            System.out.println("printed before " + line);
            System.err.println("warned before " + line);
            throw new IllegalStateException("cannot digest " + line, new ArithmeticException("the root cause"));
        }
    }

    /** The application master asks for the committer, so no task ever starts. */
    public static class FailingOutput extends NullOutputFormat<Text, Text> {
        @Override
        public OutputCommitter getOutputCommitter(TaskAttemptContext context) {
            throw new IllegalStateException("no committer today");
        }
    }

    @Test
    void runsWithItsLibrariesAndNoJar() throws Exception {
        Job job = hdfs.newJob("fish\n");
        job.setMapperClass(QuotingMapper.class);

        hadoop.run(job);

        assertThat(hdfs.parts(job)).containsExactly("'fish' in /opt/hadoop with cache false\n");
    }

    @Test
    void theTestsLibrariesWinOnlyWhenTheJobAsks() throws Exception {
        Job usual = hdfs.newJob("where\n");
        usual.setMapperClass(LocatingMapper.class);
        Job userFirst = hdfs.newJob("where\n");
        userFirst.setMapperClass(LocatingMapper.class);
        userFirst.getConfiguration().setBoolean(MRJobConfig.MAPREDUCE_JOB_USER_CLASSPATH_FIRST, true);

        usual.submit();
        hadoop.run(userFirst);
        hadoop.run(usual);

        assertThat(hdfs.parts(usual)).singleElement().asString().contains("/opt/hadoop/");
        assertThat(hdfs.parts(userFirst)).singleElement().asString().contains("/tmp/test-class-path/");
    }

    @Test
    void aFailureHoldsTheTasksExceptionAndLogs() throws Exception {
        Job job = hdfs.newJob("stones\n");
        job.setMapperClass(FailingMapper.class);

        assertThatThrownBy(() -> hadoop.run(job))
                .isInstanceOf(JobFailedException.class)
                .hasMessageContainingAll(
                        "IllegalStateException: cannot digest stones",
                        "FailingMapper.map(UserJobsIT.java:",
                        "ArithmeticException: the root cause",
                        "printed before stones",
                        "warned before stones");
    }

    @Test
    void hadoopsOwnWayToWaitPrintsTheFailure() throws Exception {
        Job job = hdfs.newJob("nails\n");
        job.setMapperClass(FailingMapper.class);
        job.getConfiguration().setBoolean(MRJobConfig.JOB_UBERTASK_ENABLE, true);
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream original = System.err;

        System.setErr(new PrintStream(printed, true, UTF_8));
        try {
            assertThat(job.waitForCompletion(true)).isFalse();
        } finally {
            System.setErr(original);
        }

        assertThat(printed.toString(UTF_8)).contains("cannot digest nails").containsOnlyOnce("printed before nails");
        assertThat(job.getStatus().getFailureInfo()).contains("cannot digest nails", "printed before nails");
    }

    @Test
    void aFailureBeforeAnyTaskHoldsTheMastersLog() throws Exception {
        Job job = hdfs.newJob("anything\n");
        job.setOutputFormatClass(FailingOutput.class);

        assertThatThrownBy(() -> hadoop.run(job))
                .isInstanceOf(JobFailedException.class)
                .hasMessageContainingAll("no committer today", "_000001/syslog");
    }

    @Test
    void newerBytecodeIsRefusedBeforeItIsSubmitted(@TempDir Path folder) throws Exception {
        Job job = hdfs.newJob("anything\n");
        job.setMapperClass(QuotingMapper.class);
        job.setJar(BytecodeCheckTest.jarFor(21, QuotingMapper.class, folder));

        assertThatThrownBy(job::submit)
                .hasMessageContainingAll(
                        "QuotingMapper is compiled for Java 21, but the cluster runs Java 17",
                        "<maven.compiler.release>17</maven.compiler.release>");
        assertThat(job.getJobID()).isNull();
    }
}
