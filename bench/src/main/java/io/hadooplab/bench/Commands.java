package io.hadooplab.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs whole processes, from the project's folder. */
final class Commands {
    static final Path WORK = Path.of("bench/target/work").toAbsolutePath();
    static final Path HADOOP_HOME = Path.of("target/hadoop-lab").toAbsolutePath();

    private Commands() {}

    /** A word that is a list stands for its elements. */
    static ProcessBuilder command(Object... words) {
        List<String> command = new ArrayList<>();
        for (Object word : words) {
            (word instanceof List<?> several ? several : List.of(word)).forEach(each -> command.add(each.toString()));
        }
        ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
        process.environment().keySet().removeAll(List.of("INPUT", "OUTPUT", "ARGS", "ON", "MAKEFLAGS", "MAKELEVEL"));
        process.environment().put("HADOOP_HOME", HADOOP_HOME.toString());
        // A lab of its own, so that the user's is neither touched nor forgotten.
        process.environment().put("HADOOP_LAB_STATE", WORK.resolve("state").toString());
        process.environment().put("PORT_OFFSET", LabCluster.PORT_OFFSET);
        process.environment().put("WORKERS", "1");
        process.environment().put("RUNTIME", "docker");
        return process;
    }

    /** Returns what the command printed, and fails if it fails. */
    static String run(Object... words) throws IOException, InterruptedException {
        ProcessBuilder command = command(words);
        Process process = command.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command.command() + " exited with " + process.exitValue() + ":\n" + output);
        }
        return output;
    }

    static double time(Object... words) throws IOException, InterruptedException {
        long start = System.nanoTime();
        run(words);
        return secondsSince(start);
    }

    static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
