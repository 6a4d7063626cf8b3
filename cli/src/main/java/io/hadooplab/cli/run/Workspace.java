package io.hadooplab.cli.run;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** A run's private folder, in which the job finds its input and leaves its output. Closing removes it. */
public interface Workspace extends Closeable {
    /** The settings of a job that runs here. */
    Configuration conf();

    /** Those of the settings that differ from the site files'. */
    Map<String, String> overrides();

    org.apache.hadoop.fs.Path root();

    /** Makes each of the host's files appear at a path relative to the root. */
    void load(Map<String, Path> files) throws IOException, InterruptedException;

    /** Brings one of its files to the host. */
    void fetch(org.apache.hadoop.fs.Path file, Path destination) throws IOException;
}
