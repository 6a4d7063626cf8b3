package io.hadooplab.cli.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;

class RankingTest {
    @Property(seed = "1", tries = 60)
    void agreesWithSortingAndSummingEveryRow(
            @ForAll @Size(min = 1, max = 1_500) List<@LongRange(min = -Long.MAX_VALUE) Long> counts)
            throws IOException {
        List<List<String>> rows = IntStream.range(0, counts.size())
                .mapToObj(index -> List.of("词-" + index, counts.get(index).toString()))
                .toList();
        Path part = Files.createTempFile("part", "");
        Ranking ranking = new Ranking(Layout.WORDS);
        try {
            Files.writeString(
                    part,
                    rows.stream().map(row -> String.join("\t", row) + "\n").collect(joining()));
            assertThat(ranking.read(part)).isEqualTo(rows.size());
        } finally {
            Files.delete(part);
        }

        List<List<String>> top = rows.stream()
                .sorted(Comparator.comparing((List<String> row) -> Long.valueOf(row.get(1)))
                        .reversed())
                .limit(Layout.WORDS.rowsKept())
                .toList();
        BigInteger sum = counts.stream().map(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add);
        String expected = new Json()
                .with("rows", top)
                .with("totals", List.of(sum.toString()))
                .forScript();
        assertThat(ranking.answer().forScript()).contains(expected.substring(1, expected.length() - 1));
    }
}
