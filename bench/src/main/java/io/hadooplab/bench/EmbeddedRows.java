package io.hadooplab.bench;

import static io.hadooplab.bench.Commands.HADOOP_HOME;
import static io.hadooplab.bench.Commands.WORK;
import static io.hadooplab.bench.Commands.time;

import io.hadooplab.bench.Row.Trial;
import io.hadooplab.bench.textbook.Drivers;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.math.NumberUtils;

/** Runs without a cluster: against Hadoop's local runner, against DuckDB, and the slower paths against the plain one. */
final class EmbeddedRows {
    private static final Path LAB = HADOOP_HOME.resolve("bin/hadoop-lab");
    private static final List<String> LOCALLY = List.of("-fs", "file:///", "-jt", "local");
    private static final Charset WINDOWS = Charset.forName("windows-1252");

    private final Inputs inputs;

    EmbeddedRows(Inputs inputs) {
        this.inputs = inputs;
    }

    List<Row> rows() {
        List<String> runJar = List.of("bench/stock/java", "org.apache.hadoop.util.RunJar");
        Path textbook = WORK.resolve("textbook.jar");
        Path examples = HADOOP_HOME.resolve(Cluster.EXAMPLES.replace("/opt/hadoop/", ""));
        String duckDb = textbook + ":bench/target/duckdb_jdbc.jar";
        Callable<Trial> covid = job(inputs::covid, LAB, "covid");
        Callable<Trial> tenfold = job(inputs::covidTenfold, LAB, "covid");
        Callable<Trial> wordcount = job(inputs::text, LAB, "wordcount");
        return List.of(
                new Row(
                        "covid-embedded",
                        "textbook on the local runner",
                        7,
                        3,
                        covid,
                        job(inputs::covid, runJar, textbook, Drivers.class.getName(), LOCALLY, "covid")),
                new Row(
                        "covid-tenfold",
                        "DuckDB",
                        1.25,
                        5,
                        tenfold,
                        job(inputs::covidTenfold, "java", "-cp", duckDb, DuckDbCovid.class.getName())),
                new Row(
                        "wordcount-embedded",
                        "examples jar on the local runner",
                        7,
                        3,
                        wordcount,
                        job(inputs::text, runJar, examples, "wordcount", LOCALLY)),
                slower("covid-scale", tenfold, covid),
                slower("covid-scale-memory", () -> peakMemory(inputs.covidTenfold()), () -> peakMemory(inputs.covid())),
                slower("covid-quoted", job(inputs::covidQuoted, LAB, "covid"), covid),
                slower("covid-gzip", job(inputs::covidGzip, LAB, "covid"), covid),
                slower(
                        "covid-encoding",
                        job(() -> inputs.covidIn(WINDOWS), LAB, "covid", "--encoding", WINDOWS),
                        covid),
                slower("covid-1000-files", job(() -> inputs.covidInPieces(1000), LAB, "covid"), covid),
                slower("covid-4-reducers", job(inputs::covid, LAB, "covid", "--reducers", 4), covid),
                slower(
                        "wordcount-normalize",
                        unchecked(job(inputs::text, LAB, "wordcount", "--normalize")),
                        unchecked(wordcount)));
    }

    private static Row slower(String name, Callable<Trial> path, Callable<Trial> plain) {
        return new Row(name, "the plain embedded run", 0, 3, path, plain);
    }

    /** The command gets the input and an output folder as its last two words. */
    private static Callable<Trial> job(Callable<Path> input, Object... command) {
        return () -> {
            Path output = Results.newFolder();
            Object[] words = ArrayUtils.addAll(command, input.call(), output);
            return Trial.seconds(time(words), Results.digest(output));
        };
    }

    /** For a pair whose answers are meant to differ. */
    private static Callable<Trial> unchecked(Callable<Trial> trial) {
        return () -> Trial.seconds(trial.call().cost(), "");
    }

    private static Trial peakMemory(Path input) throws IOException, InterruptedException {
        Path output = Results.newFolder();
        Process job = Commands.command(LAB, "covid", input, output)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        long peakKib = 0;
        while (!job.waitFor(20, TimeUnit.MILLISECONDS)) {
            String resident = Commands.run("sh", "-c", "ps -o rss= -p " + job.pid() + " || true");
            peakKib = Math.max(peakKib, NumberUtils.toLong(resident.strip()));
        }
        return new Trial(peakKib / 1024.0, "MiB", Results.digest(output));
    }
}
