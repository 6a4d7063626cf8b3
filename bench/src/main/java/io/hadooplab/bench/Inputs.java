package io.hadooplab.bench;

import static io.hadooplab.bench.Commands.WORK;
import static io.hadooplab.bench.Commands.run;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** The files that rows read, each made when first needed: the user's INPUT, or else the generator's. */
final class Inputs {
    private interface Maker {
        void write(Path file) throws IOException, InterruptedException;
    }

    private final String chosen;
    private final Map<String, Path> made = new HashMap<>();

    Inputs(String chosen) {
        this.chosen = chosen;
    }

    Path tiny() throws IOException, InterruptedException {
        return file("tiny.txt", file -> Files.writeString(file, "to be or not\n"));
    }

    Path covid() throws IOException, InterruptedException {
        return sample("covid", 2_070_000);
    }

    Path text() throws IOException, InterruptedException {
        return sample("wordcount", 1_780_000);
    }

    Path flow() throws IOException, InterruptedException {
        return sample("flow", 10_000_000);
    }

    /** The same rows ten times, which leaves the answer as it is. */
    Path covidTenfold() throws IOException, InterruptedException {
        return file("covid-tenfold.csv", file -> {
            List<String> lines = Files.readAllLines(covid());
            byte[] rows = (String.join("\n", lines.subList(1, lines.size())) + "\n").getBytes(UTF_8);
            try (OutputStream out = Files.newOutputStream(file)) {
                out.write((lines.get(0) + "\n").getBytes(UTF_8));
                for (int copy = 0; copy < 10; copy++) {
                    out.write(rows);
                }
            }
        });
    }

    Path covidQuoted() throws IOException, InterruptedException {
        return file(
                "covid-quoted.csv",
                file -> Files.write(
                        file,
                        Files.readAllLines(covid()).stream()
                                .map(line -> '"' + line.replace(",", "\",\"") + '"')
                                .toList()));
    }

    Path covidGzip() throws IOException, InterruptedException {
        return file("covid.csv.gz", file -> {
            try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
                Files.copy(covid(), out);
            }
        });
    }

    Path covidIn(Charset encoding) throws IOException, InterruptedException {
        return file("covid-" + encoding + ".csv", file -> Files.writeString(file, Files.readString(covid()), encoding));
    }

    Path covidInPieces(int pieces) throws IOException, InterruptedException {
        return file("covid-pieces", folder -> {
            Files.createDirectory(folder);
            List<String> lines = Files.readAllLines(covid());
            int size = lines.size() / pieces + 1;
            for (int from = 1; from < lines.size(); from += size) {
                List<String> rows = lines.subList(from, Math.min(from + size, lines.size()));
                Files.writeString(folder.resolve(from + ".csv"), lines.get(0) + "\n" + String.join("\n", rows) + "\n");
            }
        });
    }

    private Path sample(String job, int rows) throws IOException, InterruptedException {
        return file(job + ".txt", file -> {
            if (chosen.isEmpty()) {
                run("make", "sample", "JOB=" + job, "ROWS=" + rows, "OUTPUT=" + file);
            } else {
                Files.copy(Path.of(chosen), file);
            }
            System.err.printf("The input for %s has %,d bytes.%n", job, Files.size(file));
        });
    }

    private Path file(String name, Maker maker) throws IOException, InterruptedException {
        Path file = made.get(name);
        if (file == null) {
            file = WORK.resolve(name);
            maker.write(file);
            made.put(name, file);
        }
        return file;
    }
}
