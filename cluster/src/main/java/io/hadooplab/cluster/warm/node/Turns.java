package io.hadooplab.cluster.warm.node;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * More tasks than cores gain nothing from a JVM each, and each JVM would compile the same code again. So tasks take
 * turns. One that has waited long enough runs anyway, since those before it may be waiting for it.
 */
final class Turns {
    /** While its own job keeps all cores busy, a task waits up to this many times its usual patience. */
    private static final int MOST_WAITS = 10;

    interface Turn extends AutoCloseable {
        @Override
        void close();
    }

    private final int cores;
    private final Duration patience;
    private final BooleanSupplier coresAreBusy;
    private final Deque<Object> waiting = new ArrayDeque<>();
    private final List<String> runningJobs = new ArrayList<>();

    Turns(int cores, Duration patience, BooleanSupplier coresAreBusy) {
        this.cores = cores;
        this.patience = patience;
        this.coresAreBusy = coresAreBusy;
    }

    /** Returns when a task of the job may run, which is within the limit. */
    synchronized Turn await(String job, Duration limit) throws InterruptedException {
        Object task = new Object();
        waiting.add(task);
        try {
            long end = System.nanoTime() + limit.toNanos();
            for (int waits = 1; !isTurnOf(task, Math.min(patience.toNanos(), end - System.nanoTime())); waits++) {
                if (waits == MOST_WAITS || System.nanoTime() - end >= 0 || !isBusyWith(job)) {
                    return () -> {};
                }
            }
            runningJobs.add(job);
            return () -> end(job);
        } finally {
            waiting.remove(task);
            notifyAll();
        }
    }

    private boolean isTurnOf(Object task, long withinNanos) throws InterruptedException {
        long end = System.nanoTime() + withinNanos;
        while (runningJobs.size() >= cores || !task.equals(waiting.peek())) {
            if (System.nanoTime() - end >= 0) {
                return false;
            }
            NANOSECONDS.timedWait(this, end - System.nanoTime());
        }
        return true;
    }

    private boolean isBusyWith(String job) {
        return runningJobs.stream().allMatch(job::equals) && coresAreBusy.getAsBoolean();
    }

    private synchronized void end(String job) {
        runningJobs.remove(job);
        notifyAll();
    }
}
