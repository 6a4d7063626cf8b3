package cn.course.covid;

import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.reduce.LongSumReducer;

/** 驱动类：不看参数，使用固定路径，并先删除旧的输出目录。 */
public class CaseDriver {
    public static void main(String[] args) throws Exception {
        Configuration conf = new Configuration();
        conf.set("fs.defaultFS", "hdfs://localhost:1");
        conf.set("mapreduce.framework.name", "yarn");
        Job job = Job.getInstance(conf, "病例");
        job.setMapperClass(CaseMapper.class);
        job.setReducerClass(LongSumReducer.class);
        job.setOutputKeyClass(Text.class);
        job.setOutputValueClass(LongWritable.class);
        Path output = new Path(conf.get("fixed.output", "/covid_out"));
        FileSystem files = FileSystem.get(new URI("hdfs://localhost:1"), conf, "root");
        if (files.exists(output)) {
            files.delete(output, true);
        }
        FileInputFormat.setInputPaths(job, new Path("/covid"));
        FileOutputFormat.setOutputPath(job, output);
        System.exit(job.waitForCompletion(true) ? 0 : 1);
    }
}
