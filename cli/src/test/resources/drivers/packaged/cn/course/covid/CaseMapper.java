package cn.course.covid;

import java.io.IOException;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Mapper;

/** 每行是“州,病例数”。 */
public class CaseMapper extends Mapper<LongWritable, Text, Text, LongWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
        String[] fields = line.toString().split(",");
        context.write(new Text("州：" + fields[0]), new LongWritable(Long.parseLong(fields[1])));
    }
}
