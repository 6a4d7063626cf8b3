package io.hadooplab.cli.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Exact column sums. Each row of a result fits in 64 bits, but their sum need not. */
final class Totals {
    /** Stands for an empty cell. A column of nothing but these has an empty total. */
    static final long BLANK = Long.MIN_VALUE;

    private final long[] sums;
    private final BigInteger[] carried;
    private final boolean[] reported;

    Totals(int columns) {
        sums = new long[columns];
        carried = new BigInteger[columns];
        reported = new boolean[columns];
        Arrays.fill(carried, BigInteger.ZERO);
    }

    void add(long[] row) {
        for (int column = 0; column < sums.length; column++) {
            if (row[column] == BLANK) {
                continue;
            }
            reported[column] = true;
            try {
                sums[column] = Math.addExact(sums[column], row[column]);
            } catch (ArithmeticException overflow) {
                carried[column] = carried[column].add(BigInteger.valueOf(row[column]));
            }
        }
    }

    /** The sum of a column, held to the range of a long, for ranking. */
    long score(int column) {
        return (long) exact(column).doubleValue();
    }

    List<String> cells() {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < sums.length; column++) {
            cells.add(reported[column] ? exact(column).toString() : "");
        }
        return cells;
    }

    private BigInteger exact(int column) {
        return carried[column].add(BigInteger.valueOf(sums[column]));
    }
}
