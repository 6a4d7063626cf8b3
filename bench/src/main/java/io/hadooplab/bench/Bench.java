package io.hadooplab.bench;

import static io.hadooplab.bench.Commands.WORK;
import static io.hadooplab.bench.Commands.run;

import io.hadooplab.bench.Row.Trial;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * {@code make bench}: runs each pair in turn, checks that the answers agree, and prints medians and ratios. ROW picks
 * rows by the starts of their names, INPUT gives them a file, and RUNS sets the number of runs.
 */
public final class Bench {
    private Bench() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, String> variables = System.getenv();
        String input = variables.getOrDefault("INPUT", "");
        String runs = variables.getOrDefault("RUNS", "");
        List<String> wanted = List.of(variables.getOrDefault("ROW", "").split(",", -1));

        Inputs inputs = new Inputs(input);
        ClusterRows clusters = new ClusterRows(inputs);
        List<Row> all = Stream.concat(new EmbeddedRows(inputs).rows().stream(), clusters.rows().stream())
                .toList();
        List<Row> rows = all.stream()
                .filter(row -> wanted.stream().anyMatch(row.name()::startsWith))
                .toList();
        if (rows.isEmpty() || (!input.isEmpty() && rows.size() == all.size())) {
            System.err.println("Set ROW to the rows to run, or with INPUT to those that can read it: "
                    + String.join(", ", all.stream().map(Row::name).toList()));
            System.exit(2);
        }

        FileUtils.deleteDirectory(WORK.toFile());
        Files.copy(
                Path.of("bench/target/hadoop-lab-bench.jar"),
                Files.createDirectories(WORK).resolve("textbook.jar"));
        run(StockCluster.COMPOSE, "build");
        // The first embedded run after a build stores its classes.
        run(Commands.HADOOP_HOME.resolve("bin/hadoop-lab"), "--help");
        try {
            System.out.println("| Row | Against | Lab | Baseline | Ratio | Goal |\n|---|---|--:|--:|--:|--:|");
            for (Row row : rows) {
                measure(row, runs.isEmpty() ? row.runs() : Integer.parseInt(runs));
            }
            long above = imageSize(LabCluster.IMAGE)
                    - imageSize(variables.getOrDefault("BASE_IMAGE", "debian:bookworm-slim"));
            System.out.printf("%nThe image is %d MB above its base.%n", above / 1_000_000);
        } finally {
            clusters.close();
            FileUtils.deleteQuietly(WORK.toFile());
        }
    }

    private static void measure(Row row, int runs) throws Exception {
        List<Trial> lab = new ArrayList<>();
        List<Trial> baseline = new ArrayList<>();
        for (int run = 0; run < runs; run++) {
            lab.add(row.lab().call());
            baseline.add(row.baseline().call());
            if (!lab.get(run).answer().equals(baseline.get(run).answer())) {
                throw new IllegalStateException(
                        row.name() + ": the lab and " + row.against() + " gave different answers");
            }
        }
        double ratio = median(baseline) / median(lab);
        String unit = lab.get(0).unit();
        String goal = row.goal() == 0 ? "" : rounded(row.goal()) + "x" + (ratio < row.goal() ? ", missed" : "");
        System.out.printf(
                "| `%s` | %s | %s %s | %s %s | %sx | %s |%n",
                row.name(),
                row.against(),
                rounded(median(lab)),
                unit,
                rounded(median(baseline)),
                unit,
                rounded(ratio),
                goal);
    }

    private static String rounded(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
    }

    private static double median(List<Trial> trials) {
        double[] costs = trials.stream().mapToDouble(Trial::cost).sorted().toArray();
        return (costs[(costs.length - 1) / 2] + costs[costs.length / 2]) / 2;
    }

    private static long imageSize(String image) throws IOException, InterruptedException {
        return Long.parseLong(run("docker", "image", "inspect", "--format", "{{.Size}}", image)
                .strip());
    }
}
