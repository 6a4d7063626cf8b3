package io.hadooplab.cluster.yarn;

import java.util.List;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.util.AbstractLivelinessMonitor;
import org.apache.hadoop.yarn.util.Clock;
import org.apache.hadoop.yarn.util.MonotonicClock;

/**
 * A clock that leaves out pauses. A stock ResourceManager takes its own pause for the silence of its workers, and on
 * waking drops them with all their tasks. A job's master does the same to its tasks. The NameNode has a guard of its own.
 */
public final class AwakeClock implements Clock {
    private final Clock real;
    private final long longestStep;
    private long lastReading;
    private long awake;

    /** While awake, the owner reads the clock at least every {@code longestStep} ms, so a longer gap is a pause. */
    AwakeClock(Clock real, long longestStep) {
        this.real = real;
        this.longestStep = longestStep;
        this.lastReading = real.getTime();
    }

    /** To be called between the daemon's init and its start. */
    public static void install(ResourceManager daemon) throws IllegalAccessException {
        var context = daemon.getRMContext();
        List<AbstractLivelinessMonitor<?>> monitors = List.of(
                (AbstractLivelinessMonitor<?>) FieldUtils.readField(daemon, "nmLivelinessMonitor", true),
                context.getAMLivelinessMonitor(),
                context.getAMFinishingMonitor(),
                context.getContainerAllocationExpirer());
        for (AbstractLivelinessMonitor<?> monitor : monitors) {
            long checkInterval = (long) FieldUtils.readField(monitor, "monitorInterval", true);
            FieldUtils.writeField(monitor, "clock", new AwakeClock(new MonotonicClock(), checkInterval), true);
        }
    }

    @Override
    public synchronized long getTime() {
        long reading = real.getTime();
        awake += Math.min(reading - lastReading, longestStep);
        lastReading = reading;
        return awake;
    }
}
