package io.hadooplab.bench;

import static io.hadooplab.bench.Commands.run;
import static io.hadooplab.bench.Commands.time;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A Compose cluster under test. Both kinds are driven alike: by a client started inside the NameNode's container. */
abstract class Cluster {
    static final String EXAMPLES = "/opt/hadoop/share/hadoop/mapreduce/hadoop-mapreduce-examples-3.4.2.jar";
    private static final List<String> DAEMONS =
            List.of("namenode", "datanode", "resourcemanager", "nodemanager", "historyserver");

    private final String project;
    private final Set<Path> loaded = new HashSet<>();
    private boolean running;

    Cluster(String project) {
        this.project = project;
    }

    /** Returns when a job can be submitted. */
    abstract void up() throws IOException, InterruptedException;

    abstract void delete() throws IOException, InterruptedException;

    abstract List<String> dfsCommand();

    abstract List<String> jarCommand();

    /** Starts from empty volumes, and returns the seconds that it took. */
    double coldStart() throws IOException, InterruptedException {
        close();
        long start = System.nanoTime();
        up();
        running = true;
        return Commands.secondsSince(start);
    }

    void close() throws IOException, InterruptedException {
        delete();
        loaded.clear();
        running = false;
    }

    /** Starts the cluster if need be, and waits until the last job's processes have ended. */
    void settle() throws IOException, InterruptedException {
        if (!running) {
            coldStart();
        }
        while (run("docker", "top", container("nodemanager")).contains("AppMaster")) {
            Thread.sleep(Duration.ofMillis(250).toMillis());
        }
    }

    /** Puts a file into HDFS, once, and returns its path there. */
    String load(Path file) throws IOException, InterruptedException {
        String path = "/" + file.getFileName();
        if (loaded.add(file)) {
            run("docker", "cp", "--follow-link", file, container("namenode") + ":/tmp/load");
            dfs("-put", "/tmp/load", path);
        }
        return path;
    }

    double dfs(Object... arguments) throws IOException, InterruptedException {
        return time(client(), dfsCommand(), List.of(arguments));
    }

    double jar(Object... arguments) throws IOException, InterruptedException {
        return time(client(), jarCommand(), List.of(arguments));
    }

    /** Returns the digest of a result's part files, and deletes it along with any intermediate result. */
    String takeAnswer(String folder) throws IOException, InterruptedException {
        String cat = String.join(" ", dfsCommand()) + " -cat '" + folder + "/part-*' 2>/dev/null | sha256sum";
        String digest = run(client(), "bash", "-o", "pipefail", "-c", cat);
        dfs("-rm", "-r", folder + "*");
        return digest;
    }

    /** The daemons' memory in MiB. Pss counts a page that they share once. */
    double memory() throws IOException, InterruptedException {
        return sumOverDaemons("awk '/^Pss:/ { print $2 / 1024 }' smaps_rollup");
    }

    /** The CPU seconds that the daemons have used, from ticks of 10 ms. */
    double cpu() throws IOException, InterruptedException {
        return sumOverDaemons("awk '{ print ($14 + $15 + $16 + $17) / 100 }' stat");
    }

    private double sumOverDaemons(String inProcFolder) throws IOException, InterruptedException {
        double sum = 0;
        for (String daemon : DAEMONS) {
            String script = "cd /proc/$(awk '{ print $1 }' /proc/1/task/1/children) && " + inProcFolder;
            sum += Double.parseDouble(run("docker", "exec", container(daemon), "bash", "-c", script));
        }
        return sum;
    }

    private List<String> client() {
        return List.of("docker", "exec", container("namenode"));
    }

    private String container(String service) {
        return project + "-" + service + "-1";
    }
}
