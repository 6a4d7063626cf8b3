package io.hadooplab.bench;

import java.util.concurrent.Callable;

/**
 * One comparison: two ways to do the same work, which must give the same answer.
 *
 * @param goal how many times better than the baseline the lab should be, or 0 if there is no goal
 * @param runs how often to run each, unless RUNS says otherwise
 */
record Row(String name, String against, double goal, int runs, Callable<Trial> lab, Callable<Trial> baseline) {
    /** What one run cost, and a digest of what it produced. */
    record Trial(double cost, String unit, String answer) {
        static Trial seconds(double seconds, String answer) {
            return new Trial(seconds, "s", answer);
        }
    }
}
