package io.hadooplab.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shipped samples and the generated ones. */
class SamplesTest {
    private static final Path DATASETS = Path.of("../datasets");

    @TempDir
    Path scratch;

    @Test
    void theFlowSampleGivesTheCoursesRowsAndFillsEveryPartition() throws Exception {
        Path log = DATASETS.resolve("flow/phone_data.txt");
        assertThat(Outcome.of("flow-sort --strict", log, scratch.resolve("sorted"))
                        .result()
                        .lines())
                .containsSubsequence(
                        "13509468723\t7335\t110349\t117684",
                        "13736230513\t2481\t24681\t27162",
                        "13956435636\t132\t1512\t1644",
                        "13846544121\t264\t0\t264");
        assertThat(Outcome.of("flow-partition", log, scratch.resolve("parts")).parts())
                .hasSize(5)
                .doesNotContain("");
    }

    @Test
    void theCovidSampleHasTheRealFilesQuirks() throws Exception {
        Path table = DATASETS.resolve("covid/us-counties-sample.csv");
        Outcome outcome = Outcome.of("covid --strict", table, scratch.resolve("out"));
        assertThat(outcome.result()).isEqualTo(Reference.covid(rowsBelowHeader(table), false));
        assertThat(outcome.said()).contains("Left out Unknown in 1 state ", "last figures of 1 county ");
    }

    @Test
    void generatedSamplesAreCleanAndShareOutEvenly() throws Exception {
        Path covid = generate("covid", "1");
        Path text = generate("wordcount", "1");
        Path log = generate("flow", "1");
        assertThat(runInFour("covid", covid)).isEqualTo(Reference.covid(rowsBelowHeader(covid), false));
        assertThat(runInFour("wordcount", text)).isEqualTo(Reference.wordcount(Files.readAllLines(text)));
        assertThat(runInFour("flow-sort", log)).isEqualTo(Reference.flow(Files.readAllLines(log), true));
    }

    @Test
    void equalTotalsShareOutEvenly() throws Exception {
        List<String> rows = IntStream.range(0, 50_000)
                .mapToObj(phone -> "1\t" + phone + "\tx\t1\t1\t200")
                .toList();
        assertThat(runInFour("flow-sort", Files.write(scratch.resolve("in"), rows)))
                .isEqualTo(Reference.flow(rows, true));
    }

    @Test
    void theSeedDecidesTheFileAndNoFileIsReplacedUnasked() throws Exception {
        Path first = Files.move(generate("flow", "1"), scratch.resolve("first"));
        assertThat(generate("flow", "1")).hasSameBinaryContentAs(first);
        assertThat(Files.readAllLines(generate("flow", "2"))).hasSize(20_000).isNotEqualTo(Files.readAllLines(first));
        assertThat(Outcome.of(List.of("sample", "covid", first.toString())).refusal())
                .contains("already exists");
    }

    private String runInFour(String job, Path input) throws Exception {
        Outcome outcome = Outcome.of(job + " --strict --reducers 4", input, scratch.resolve(job));
        long rows = outcome.result().lines().count();
        assertThat(outcome.parts())
                .allSatisfy(part -> assertThat(part.lines().count()).isBetween(rows / 8, rows / 2));
        return outcome.result();
    }

    private Path generate(String job, String seed) throws Exception {
        Path file = scratch.resolve(job + seed);
        Outcome outcome = Outcome.of(List.of("sample", job, "--rows", "20000", "--seed", seed, file.toString()));
        assertThat(outcome.said()).startsWith("Wrote 20,000");
        return file;
    }

    private static List<String> rowsBelowHeader(Path table) throws Exception {
        return Files.readAllLines(table).stream().skip(1).toList();
    }
}
