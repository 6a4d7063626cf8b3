package io.hadooplab.jobs.flow;

import io.hadooplab.jobs.input.Cells;
import io.hadooplab.jobs.input.InputFile;
import io.hadooplab.jobs.input.Line;
import io.hadooplab.jobs.input.LineReader;
import io.hadooplab.jobs.input.Verdict;
import java.io.IOException;
import java.util.List;

/**
 * How a log parts its fields, and its header if it has one. Every task reads this from the top of the file.
 *
 * @param headerLine the number of the header's line, or 0 if there is none
 */
record FlowLayout(char separator, List<String> header, long headerLine) {
    static final FlowLayout PLAIN = new FlowLayout(Cells.BLANKS, List.of(), 0);

    private static final String SEPARATORS = " ,;";
    private static final int ROWS_TO_SEARCH = 1000;

    /** Takes the separator that yields the first good row, and for a header the last row without digits above it. */
    static FlowLayout of(InputFile file) throws IOException {
        FlowParser[] parsers = new FlowParser[SEPARATORS.length()];
        for (int i = 0; i < parsers.length; i++) {
            parsers[i] = new FlowParser(new FlowLayout(SEPARATORS.charAt(i), List.of(), 0));
        }
        FlowLayout best = PLAIN;
        try (LineReader lines = file.lines()) {
            int searched = 0;
            for (long number = 1; searched < ROWS_TO_SEARCH && lines.next(); number++) {
                Line line = lines.line();
                Cells cells = new Cells(likeliestSeparator(line));
                cells.split(line);
                if (cells.count() > 0 && cells.filledCount() == 0) {
                    continue;
                }
                searched += line.isEmpty() ? 0 : 1;
                if (!line.isEmpty() && !hasDigit(line)) {
                    best = new FlowLayout(likeliestSeparator(line), cells.names(), number);
                    if (best.hasMovedColumns()) {
                        return best;
                    }
                }
                for (int i = 0; i < parsers.length; i++) {
                    if (parsers[i].parse(line) == Verdict.GOOD) {
                        return new FlowLayout(SEPARATORS.charAt(i), best.header, best.headerLine);
                    }
                }
                if (!line.isEmpty()) {
                    best = new FlowLayout(likeliestSeparator(line), best.header, best.headerLine);
                }
            }
        }
        return best.separator == '\t' ? new FlowLayout(Cells.BLANKS, best.header, best.headerLine) : best;
    }

    /** Whether the header names the columns, and puts them elsewhere than a log or our own output has them. */
    boolean hasMovedColumns() {
        int last = header.size() - 1;
        List<Integer> places = List.of(header.indexOf("phone"), header.indexOf("up"), header.indexOf("down"));
        return !places.contains(-1) && !places.equals(last == 3 ? List.of(0, 1, 2) : List.of(1, last - 2, last - 1));
    }

    /** Whether the line is the header again. */
    boolean isHeader(Line line) {
        if (header.isEmpty() || hasDigit(line)) {
            return false;
        }
        Cells cells = new Cells(likeliestSeparator(line));
        cells.split(line);
        return cells.names().equals(header);
    }

    private static char likeliestSeparator(Line line) {
        return line.contains('\t') ? '\t' : line.contains(';') ? ';' : line.contains(',') ? ',' : Cells.BLANKS;
    }

    private static boolean hasDigit(Line line) {
        for (int at = line.from(); at < line.to(); at++) {
            if (line.bytes()[at] >= '0' && line.bytes()[at] <= '9') {
                return true;
            }
        }
        return false;
    }
}
