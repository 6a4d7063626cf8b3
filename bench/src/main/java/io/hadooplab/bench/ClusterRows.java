package io.hadooplab.bench;

import static io.hadooplab.bench.Cluster.EXAMPLES;
import static io.hadooplab.bench.Commands.WORK;
import static io.hadooplab.bench.Commands.run;
import static io.hadooplab.bench.Commands.time;

import io.hadooplab.bench.Row.Trial;
import io.hadooplab.bench.textbook.Drivers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The lab against a stock cluster. Each is idle while the other is timed. */
final class ClusterRows {
    private static final List<String> TEXTBOOK = List.of("/bench/textbook.jar", Drivers.class.getName());
    private static final Duration IDLE = Duration.ofSeconds(20);

    private interface Work {
        Trial on(Cluster cluster) throws Exception;
    }

    private final Cluster lab = new LabCluster();
    private final Cluster stock = new StockCluster();
    private final Inputs inputs;

    ClusterRows(Inputs inputs) {
        this.inputs = inputs;
    }

    List<Row> rows() {
        return List.of(
                new Row("up", "stock", 2.5, 3, () -> coldStart(lab), () -> coldStart(stock)),
                new Row(
                        "testcontainers",
                        "stock cold start",
                        3,
                        3,
                        ClusterRows::containerStart,
                        () -> coldStart(stock)),
                same("idle-memory", 1 / 0.7, 1, this::idleMemory),
                same("idle-cpu", 0, 1, this::idleCpu),
                same("ls", 2, 5, cluster -> Trial.seconds(cluster.dfs("-ls", "/"), "")),
                same("tiny-job", 4, 3, cluster -> tinyJobs(cluster, 1)),
                same("ten-jobs", 4, 1, cluster -> tinyJobs(cluster, 10)),
                ourJob("covid", 7, 3, inputs::covid),
                new Row(
                        "covid-make",
                        "textbook on stock",
                        6,
                        3,
                        settled(lab, cluster -> makeCovid()),
                        settled(stock, this::loadRunAndCopy)),
                new Row(
                        "wordcount-hdfs",
                        "examples jar on stock",
                        6,
                        3,
                        settled(lab, cluster -> job(cluster, List.of(LabCluster.JOBS), "wordcount", inputs.text())),
                        settled(stock, cluster -> job(cluster, List.of(EXAMPLES), "wordcount", inputs.text()))),
                new Row(
                        "covid-portable",
                        "textbook, both on stock",
                        0,
                        1,
                        settled(stock, this::ourJarAsItIs),
                        settled(stock, cluster -> job(cluster, TEXTBOOK, "covid", inputs.covid()))),
                ourJob("flow", 4, 1, inputs::flow),
                ourJob("flow-partition", 4, 1, inputs::flow),
                ourJob("flow-sort", 4, 1, inputs::flow),
                same("terasort", 1, 1, ClusterRows::terasort));
    }

    void close() throws IOException, InterruptedException {
        lab.close();
        stock.close();
    }

    private Row same(String name, double goal, int runs, Work work) {
        return new Row(name, "stock", goal, runs, settled(lab, work), settled(stock, work));
    }

    private Row ourJob(String job, double goal, int runs, Callable<Path> input) {
        return new Row(
                job + "-hdfs",
                "textbook on stock",
                goal,
                runs,
                settled(lab, cluster -> job(cluster, List.of(LabCluster.JOBS), job, input.call())),
                settled(stock, cluster -> job(cluster, TEXTBOOK, job, input.call())));
    }

    private static Callable<Trial> settled(Cluster cluster, Work work) {
        return () -> {
            cluster.settle();
            Trial trial = work.on(cluster);
            cluster.settle();
            return trial;
        };
    }

    private static Trial coldStart(Cluster cluster) throws IOException, InterruptedException {
        return Trial.seconds(cluster.coldStart(), "");
    }

    private static Trial containerStart() throws IOException, InterruptedException {
        String output = run(
                "java", "-cp", System.getProperty("java.class.path"), ContainerStart.class.getName(), LabCluster.IMAGE);
        String milliseconds = StringUtils.substringBetween(output, ContainerStart.LABEL, "\n");
        return Trial.seconds(Long.parseLong(milliseconds) / 1e3, "");
    }

    private Trial idleMemory(Cluster cluster) throws IOException, InterruptedException {
        Thread.sleep(IDLE.toMillis());
        return new Trial(cluster.memory(), "MiB", "");
    }

    private Trial idleCpu(Cluster cluster) throws IOException, InterruptedException {
        long start = System.nanoTime();
        double before = cluster.cpu();
        Thread.sleep(IDLE.toMillis());
        return new Trial(100 * (cluster.cpu() - before) / Commands.secondsSince(start), "% of a core", "");
    }

    private Trial tinyJobs(Cluster cluster, int count) throws IOException, InterruptedException {
        String input = cluster.load(inputs.tiny());
        double seconds = 0;
        for (int job = 0; job < count; job++) {
            seconds += cluster.jar(EXAMPLES, "wordcount", input, "/out" + job);
        }
        return Trial.seconds(seconds, cluster.takeAnswer("/out*"));
    }

    private static Trial job(Cluster cluster, List<String> jar, String name, Path input)
            throws IOException, InterruptedException {
        Object[] words = Stream.concat(jar.stream(), Stream.of(name, cluster.load(input), "/out"))
                .toArray();
        return Trial.seconds(cluster.jar(words), cluster.takeAnswer("/out"));
    }

    /** The jobs jar needs nothing of the lab, and gives the same answer with several mappers and reducers. */
    private Trial ourJarAsItIs(Cluster cluster) throws IOException, InterruptedException {
        double seconds = cluster.jar(
                LabCluster.JOBS,
                "covid",
                "-Dmapreduce.job.ubertask.enable=false",
                "-Dmapreduce.input.fileinputformat.split.maxsize=30000000",
                "--reducers",
                2,
                cluster.load(inputs.covid()),
                "/out");
        return Trial.seconds(seconds, cluster.takeAnswer("/out"));
    }

    private Trial makeCovid() throws IOException, InterruptedException {
        Path output = Results.newFolder();
        return Trial.seconds(
                time("make", "covid", "INPUT=" + inputs.covid(), "OUTPUT=" + output), Results.digest(output));
    }

    private Trial loadRunAndCopy(Cluster cluster) throws IOException, InterruptedException {
        Path output = Results.newFolder();
        double seconds = cluster.dfs("-put", "/bench/" + inputs.covid().getFileName(), "/out-input")
                + cluster.jar(TEXTBOOK.get(0), TEXTBOOK.get(1), "covid", "/out-input", "/out")
                + cluster.dfs("-get", "/out/part-*", "/bench/" + WORK.relativize(Files.createDirectories(output)));
        cluster.dfs("-rm", "-r", "/out*");
        return Trial.seconds(seconds, Results.digest(output));
    }

    private static Trial terasort(Cluster cluster) throws IOException, InterruptedException {
        cluster.jar(EXAMPLES, "teragen", 10_000_000, "/out-input");
        cluster.settle();
        // The lab has this setting, without which the reducer can run out of heap.
        double seconds = cluster instanceof StockCluster
                ? cluster.jar(
                        EXAMPLES,
                        "terasort",
                        "-Dmapreduce.reduce.shuffle.input.buffer.percent=0.5",
                        "/out-input",
                        "/out")
                : cluster.jar(EXAMPLES, "terasort", "/out-input", "/out");
        return Trial.seconds(seconds, cluster.takeAnswer("/out"));
    }
}
