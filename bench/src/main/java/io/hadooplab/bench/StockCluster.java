package io.hadooplab.bench;

import static io.hadooplab.bench.Commands.run;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The cluster of {@code bench/stock}. */
final class StockCluster extends Cluster {
    static final List<String> COMPOSE = List.of("docker", "compose", "--file", "bench/stock/compose.yaml");

    /** Reading the logs costs the starting daemons nothing, and asking them with a client would. */
    private static final Set<String> SIGNS_OF_READINESS = Set.of(
            "successfully registered with NN", "Registered with ResourceManager", "Instantiated HistoryClientService");

    StockCluster() {
        super("hadoop-lab-stock");
    }

    @Override
    void up() throws IOException, InterruptedException {
        run(COMPOSE, "up", "--detach");
        Set<String> awaited = new HashSet<>(SIGNS_OF_READINESS);
        Process logs = Commands.command(COMPOSE, "logs", "--follow").start();
        try (BufferedReader lines = logs.inputReader(UTF_8)) {
            while (!awaited.isEmpty()) {
                String line = lines.readLine();
                if (line == null || line.contains("exited with code")) {
                    throw new IOException("The stock cluster did not start: " + line);
                }
                awaited.removeIf(line::contains);
            }
        } finally {
            logs.descendants().forEach(ProcessHandle::destroy);
            logs.destroy();
        }
    }

    @Override
    void delete() throws IOException, InterruptedException {
        run(COMPOSE, "down", "--volumes");
    }

    @Override
    List<String> dfsCommand() {
        return List.of("/stock/java", "org.apache.hadoop.fs.FsShell");
    }

    @Override
    List<String> jarCommand() {
        return List.of("/stock/java", "org.apache.hadoop.util.RunJar");
    }
}
