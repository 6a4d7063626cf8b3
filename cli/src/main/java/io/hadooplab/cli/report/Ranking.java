package io.hadooplab.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.util.LineReader;

/**
 * The highest rows and the totals of one of our jobs' results, found in one pass. It works on bytes and builds only the
 * rows that it keeps, since a result may have millions.
 */
final class Ranking {
    private static final int STATES_KEPT = 60;
    private static final int LONGEST_CELL = 120;
    private static final int BUFFER_BYTES = 1 << 16;

    private final Layout layout;
    private final boolean byState;
    private final long[] numbers;
    private final Totals totals;
    private final Top<List<String>> rows;
    private final Top<List<String>> states = new Top<>(STATES_KEPT);
    private byte[] state = {};
    private Totals stateTotals;
    private long stateCount;

    Ranking(Layout layout) {
        this.layout = layout;
        byState = layout.name().equals(Layout.COUNTIES.name());
        numbers = new long[layout.numbers().size()];
        totals = new Totals(numbers.length);
        stateTotals = new Totals(numbers.length);
        rows = new Top<>(layout.rowsKept());
    }

    /** Takes in the next part file, and returns how many rows it has. */
    long read(Path part) throws IOException {
        long count = 0;
        try (LineReader reader = new LineReader(Files.newInputStream(part), BUFFER_BYTES)) {
            Text line = new Text();
            for (; reader.readLine(line) > 0; count++) {
                add(line.getBytes(), line.getLength());
            }
        }
        return count;
    }

    /** Call once, after the last part file. */
    Json answer() {
        closeState();
        return new Json()
                .with("layout", layout.name())
                .with("texts", layout.texts())
                .with("numbers", layout.numbers())
                .with("rows", rows.highestFirst())
                .with("totals", totals.cells())
                .with("states", states.highestFirst())
                .with("stateCount", stateCount);
    }

    private void add(byte[] line, int length) {
        int textEnd = readNumbers(line, length);
        totals.add(numbers);
        long score = numbers[layout.rankedBy()];
        if (rows.admits(score)) {
            List<String> cells = new ArrayList<>();
            for (String text : new String(line, 0, textEnd, UTF_8)
                    .split("\t", layout.texts().size())) {
                cells.add(StringUtils.abbreviate(text, LONGEST_CELL));
            }
            for (long number : numbers) {
                cells.add(number == Totals.BLANK ? "" : Long.toString(number));
            }
            rows.add(score, cells);
        }
        if (byState) {
            addToState(line, textEnd);
        }
    }

    /** Reads the numbers from the end of the line backwards, and returns where the text before them ends. */
    private int readNumbers(byte[] line, int length) {
        int at = length;
        for (int column = numbers.length - 1; column >= 0; column--) {
            int end = at;
            long value = 0;
            for (long place = 1; at > 0 && line[--at] != '\t'; place *= 10) {
                value = line[at] == '-' ? -value : value + place * (line[at] - '0');
            }
            numbers[column] = at + 1 == end ? Totals.BLANK : value;
        }
        return at;
    }

    /** The result is sorted by state, so one running total is enough. */
    private void addToState(byte[] line, int textEnd) {
        int end = 0;
        while (end < textEnd && line[end] != '\t') {
            end++;
        }
        if (stateCount == 0 || !Arrays.equals(state, 0, state.length, line, 0, end)) {
            closeState();
            state = Arrays.copyOf(line, end);
            stateTotals = new Totals(numbers.length);
            stateCount++;
        }
        stateTotals.add(numbers);
    }

    private void closeState() {
        if (stateCount > 0) {
            List<String> cells = stateTotals.cells();
            cells.add(0, StringUtils.abbreviate(new String(state, UTF_8), LONGEST_CELL));
            states.add(stateTotals.score(layout.rankedBy()), cells);
        }
    }
}
