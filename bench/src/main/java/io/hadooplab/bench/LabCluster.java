package io.hadooplab.bench;

import static io.hadooplab.bench.Commands.run;

import java.io.IOException;
import java.util.List;

/** The lab, as {@code make up} starts it. */
final class LabCluster extends Cluster {
    static final String PORT_OFFSET = "700";
    static final String IMAGE = System.getenv().getOrDefault("HADOOP_LAB_IMAGE", "hadoop-lab:1.0.0");
    static final String JOBS = "/opt/hadoop/share/hadoop-lab/hadoop-lab-jobs.jar";

    LabCluster() {
        super("hadoop-lab-" + PORT_OFFSET);
    }

    @Override
    void up() throws IOException, InterruptedException {
        run("make", "up");
    }

    @Override
    void delete() throws IOException, InterruptedException {
        run("make", "reset", "YES=1");
    }

    @Override
    List<String> dfsCommand() {
        return List.of("hdfs", "dfs");
    }

    @Override
    List<String> jarCommand() {
        return List.of("hadoop", "jar");
    }
}
