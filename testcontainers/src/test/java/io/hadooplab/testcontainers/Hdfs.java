package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

/** Text in and out of the HDFS that a Configuration leads to. */
record Hdfs(Configuration configuration) {
    static Hdfs of(HadoopContainer hadoop) {
        return new Hdfs(hadoop.getConfiguration());
    }

    static Path newPath() {
        return new Path("/tests/" + UUID.randomUUID());
    }

    Path write(String text) throws IOException {
        Path file = newPath();
        try (var out = FileSystem.get(configuration).create(file)) {
            out.write(text.getBytes(UTF_8));
        }
        return file;
    }

    String read(Path file) throws IOException {
        try (var in = FileSystem.get(configuration).open(file)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    List<String> parts(Path folder) throws IOException {
        List<String> parts = new ArrayList<>();
        for (FileStatus part : FileSystem.get(configuration).globStatus(new Path(folder, "part-*"))) {
            parts.add(read(part.getPath()));
        }
        return parts;
    }

    List<String> parts(Job job) throws IOException {
        return parts(FileOutputFormat.getOutputPath(job));
    }

    /** A job without reducers, and without a jar, that reads {@code input}. */
    Job newJob(String input) throws IOException {
        Job job = Job.getInstance(configuration);
        job.setNumReduceTasks(0);
        FileInputFormat.addInputPath(job, write(input));
        FileOutputFormat.setOutputPath(job, newPath());
        return job;
    }
}
