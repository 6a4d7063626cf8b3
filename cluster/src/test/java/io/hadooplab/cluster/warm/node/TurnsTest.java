package io.hadooplab.cluster.warm.node;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class TurnsTest {
    private static final Duration LONG = Duration.ofDays(1);

    @Test
    void aTaskGetsTheTurnThatAnotherEnds() throws Exception {
        Turns turns = new Turns(1, LONG, () -> true);
        Turns.Turn first = turns.await("job", LONG);
        FutureTask<Turns.Turn> second = new FutureTask<>(() -> turns.await("job", LONG));
        Thread task = new Thread(second);
        task.start();
        while (task.isAlive() && task.getState() != Thread.State.TIMED_WAITING) {
            Thread.onSpinWait();
        }
        assertThat(second).isNotDone();

        first.close();
        second.get().close();
    }

    @ParameterizedTest
    @CsvSource({"same, true, 9", "same, false, 1", "other, true, 0"})
    void aTaskWaitsLongerOnlyWhileItsOwnJobKeepsTheCoresBusy(String job, boolean busy, int looks) throws Exception {
        AtomicInteger asked = new AtomicInteger();
        Turns turns = new Turns(1, Duration.ofMillis(1), () -> asked.incrementAndGet() > 0 && busy);
        turns.await("same", LONG);

        turns.await(job, LONG).close();

        assertThat(asked).hasValue(looks);
    }
}
