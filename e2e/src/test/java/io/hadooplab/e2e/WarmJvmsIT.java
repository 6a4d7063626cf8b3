package io.hadooplab.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.hadooplab.e2e.Probes.Report;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A program cannot tell a warm JVM from a new one. Each job here runs in both, and must report the same. */
@ExtendWith(SharedLab.class)
class WarmJvmsIT {
    /** So each map inherits the JVM of the one before. */
    private static final String ONE_MAP_AT_A_TIME = "-D mapreduce.job.running.map.limit=1 ";

    private static Probes probes;

    @BeforeAll
    static void build(Checkout lab) {
        probes = Probes.buildIn(lab);
    }

    @Test
    void eachTaskStartsAfreshWithItsOwnFilesLogsAndCounters() {
        Report warm = probes.compare(ONE_MAP_AT_A_TIME
                + "-files side.txt -libjars library.jar -D mapreduce.map.env=COURSE=big,PATH=/course/bin:/usr/bin "
                + "look1 look2 look3 flood");

        assertThat(warm.mapJvms()).as("JVMs of four maps").hasSizeLessThan(4);
        assertThat(warm.lines())
                .contains(
                        "look3 static\t0",
                        "look3 property probe\tnull",
                        "look3 stdout\t[out of look3, child of look3]",
                        "look3 side file\tfrom a side file ",
                        "look3 library\tfrom a library ",
                        "look3 child\ttrue")
                .anyMatch(line -> line.startsWith("look3 variable PATH\t/course/bin:/usr/bin:"));
        assertThat(probes.logs(warm))
                .containsOnlyOnce("out of look2\nchild of look2\n")
                .containsOnlyOnce("err of look2")
                .containsOnlyOnce("log of look2")
                .contains("[hadoop-lab left out ", "x\nthe end of the flood")
                .hasSizeLessThan(3 << 20);
    }

    @Test
    void whatATaskLeavesBehindEndsWithIt(Checkout lab) {
        Report warm = probes.compare(ONE_MAP_AT_A_TIME + "comparator orphan thread close hook look");

        assertThat(warm.lines()).contains("look litter\tfalse", "look stdout\t[out of look, child of look]");
        assertThat(probes.logs(warm)).containsOnlyOnce("child of hook\nthe hook ran\n");
        assertThat(processes(lab)).doesNotContain("sleep 601");
    }

    @Test
    void anExceptionAnExitAndAFullHeapFailOnlyTheirAttempt() {
        Report warm = probes.compare("-D mapreduce.map.java.opts=-Xmx200m -D mapreduce.job.reduces=0 throw exit fill");

        assertThat(warm.lines()).contains("state SUCCEEDED", "fill heap\t200");
        assertThat(String.join("\n", warm.lines())).contains("as planned", "Exit code: 7", "Java heap space");
    }

    @Test
    void aSilentTaskTimesOut() {
        Report warm = probes.compare("-D mapreduce.task.timeout=5000 -D mapreduce.task.timeout.check-interval-ms=200 "
                + "-D mapreduce.map.maxattempts=1 -D mapreduce.job.reduces=0 hang");

        assertThat(warm.lines()).contains("state FAILED").anyMatch(line -> line.contains("5s, taskTimedOut: true"));
    }

    @Test
    void aKilledTaskRunsItsShutdownHooks() {
        Report warm = probes.compare("-D probe.kill=true -D mapreduce.job.reduces=0 hang");

        assertThat(warm.lines()).contains("state KILLED");
        assertThat(probes.logs(warm)).contains("the hook ran");
    }

    @Test
    void anUberJobStartsAfreshToo(Checkout lab) {
        String uber = "-D mapreduce.job.ubertask.enable=true -files side.txt look";
        probes.inWarmJvms(uber);
        Report warm = probes.compare(uber);

        assertThat(warm.lines()).contains("state SUCCEEDED uber", "look static\t0");
        assertThat(Outcome.of("docker", "logs", lab.container("nodemanager")).err())
                .contains(warm.application().replace("application", "container") + "_01_000001 runs in warm JVM");
    }

    /** Each of these needs a new JVM, and must get one by itself. */
    @Test
    void optionsClassOrderAndNativeLibrariesTakeEffect() {
        String noReducer = "-D mapreduce.job.reduces=0 -D mapreduce.map.maxattempts=1 ";
        assertThat(probes.compare(noReducer + "-D mapreduce.map.java.opts=-Doption=given look")
                        .lines())
                .contains("look property option\tgiven", "look first\tfalse");
        assertThat(probes.compare(noReducer + "-D mapreduce.job.user.classpath.first=true look")
                        .lines())
                .contains("look first\ttrue");
        assertThat(probes.compare(noReducer + "-files libprobe.so native").lines())
                .contains("native\tloaded");
    }

    private static String processes(Checkout lab) {
        return Outcome.of("docker", "top", lab.container("nodemanager")).succeeds();
    }
}
