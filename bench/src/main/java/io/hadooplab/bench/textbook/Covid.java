package io.hadooplab.bench.textbook;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;

/** Each county's latest figures from a clean file, ranked by a single reducer. */
@SuppressWarnings("SameNameButDifferent") // Mapper and Reducer each have a Context.
final class Covid {
    private Covid() {}

    static final class Report implements Writable {
        static final Comparator<Report> NEWER = Comparator.<Report, String>comparing(report -> report.date)
                .thenComparingLong(report -> report.cases)
                .thenComparingLong(report -> report.deaths);

        String date = "";
        long cases;
        long deaths;

        static Report of(String date, long cases, long deaths) {
            Report report = new Report();
            report.date = date;
            report.cases = cases;
            report.deaths = deaths;
            return report;
        }

        static Report latest(Iterable<Report> reports) {
            Report latest = new Report();
            for (Report report : reports) {
                if (NEWER.compare(report, latest) > 0) {
                    latest = of(report.date, report.cases, report.deaths);
                }
            }
            return latest;
        }

        @Override
        public void write(DataOutput out) throws IOException {
            out.writeUTF(date);
            out.writeLong(cases);
            out.writeLong(deaths);
        }

        @Override
        public void readFields(DataInput in) throws IOException {
            date = in.readUTF();
            cases = in.readLong();
            deaths = in.readLong();
        }
    }

    static final class RowMapper extends Mapper<LongWritable, Text, Text, Report> {
        @Override
        protected void map(LongWritable offset, Text line, Context context) throws IOException, InterruptedException {
            String[] fields = line.toString().split(",", -1);
            if (!fields[0].equals("date")) {
                long deaths = fields[5].isEmpty() ? -1 : Long.parseLong(fields[5]);
                context.write(
                        new Text(fields[2] + "\t" + fields[1]),
                        Report.of(fields[0], Long.parseLong(fields[4]), deaths));
            }
        }
    }

    static final class LatestCombiner extends Reducer<Text, Report, Text, Report> {
        @Override
        protected void reduce(Text county, Iterable<Report> reports, Context context)
                throws IOException, InterruptedException {
            context.write(county, Report.latest(reports));
        }
    }

    static final class RankingReducer extends Reducer<Text, Report, Text, Text> {
        private record County(String state, String name, Report report) {}

        private final List<County> counties = new ArrayList<>();
        private final Map<String, String> lastDates = new HashMap<>();

        @Override
        protected void reduce(Text key, Iterable<Report> reports, Context context) {
            String[] names = key.toString().split("\t", -1);
            Report latest = Report.latest(reports);
            counties.add(new County(names[0], names[1], latest));
            lastDates.merge(names[0], latest.date, (a, b) -> a.compareTo(b) > 0 ? a : b);
        }

        @Override
        protected void cleanup(Context context) throws IOException, InterruptedException {
            // The sort is stable, and the counties arrived by name.
            counties.sort(Comparator.comparing(County::state).thenComparingLong(county -> -county.report().cases));
            for (County county : counties) {
                Report report = county.report();
                if (!county.name().equals("Unknown") || report.date.equals(lastDates.get(county.state()))) {
                    context.write(
                            new Text(county.state() + "\t" + county.name()),
                            new Text(report.cases + "\t" + (report.deaths < 0 ? "" : report.deaths)));
                }
            }
        }
    }
}
