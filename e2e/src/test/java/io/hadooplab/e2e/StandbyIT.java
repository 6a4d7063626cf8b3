package io.hadooplab.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** A run cannot tell a client that was started in advance from a new one. */
@ExtendWith(SharedLab.class)
class StandbyIT {
    private static final String RUN = "make run JOB=e2e/src/test/resources/warm/Sights.java ";

    private final Checkout lab;

    StandbyIT(Checkout lab) {
        this.lab = lab;
    }

    @Test
    void aDriverSeesTheSameAndReadsTheFilesAsTheyAreNow() {
        String run = RUN + "INPUT=../outside.txt OUTPUT=ahead/copy";
        List<String> cold = afterStandbyStarts("echo first > ../outside.txt; " + run);
        assertThat(cold).contains("standby false", "sees typed =nothing", "sees console =false");

        List<String> warm = afterStandbyStarts("echo second > ../outside.txt; " + run);
        assertThat(warm).contains("standby true");
        assertThat(sights(warm)).isEqualTo(sights(cold));
        assertThat(lab.result("ahead/copy")).isEqualTo("second\n");

        // As many editors save.
        afterStandbyStarts("echo third > ../saved; mv ../saved ../outside.txt; " + run);
        assertThat(lab.result("ahead/copy")).isEqualTo("third\n");
        afterStandbyStarts("rm -r ahead; " + run);
        assertThat(lab.result("ahead/copy")).isEqualTo("third\n");
    }

    @Test
    void aDriverHasTheTerminal(@TempDir Path folder) throws IOException, InterruptedException {
        for (boolean standby : List.of(false, true)) {
            String earlier = lab.clients();
            Path screen = folder.resolve("screen");
            Process terminal = lab.command("script", "-qec", RUN + "INPUT=LICENSE OUTPUT=typed/copy", "/dev/null")
                    .redirectOutput(screen.toFile())
                    .start();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> Files.readString(screen).contains("Type:"));
            terminal.getOutputStream().write("words\n".getBytes(UTF_8));
            terminal.getOutputStream().flush();

            assertThat(terminal.waitFor()).isZero();
            assertThat(Files.readString(screen))
                    .contains("Running Sights.java", "standby " + standby, "console =true", "typed =words");
            awaitStandbyInPlaceOf(earlier);
        }
    }

    @Test
    void aFailureKeepsItsMessageAndExitCode() {
        afterStandbyStarts(RUN + "INPUT=LICENSE");
        assertThat(lab.make("run", "JOB=LICENSE", "INPUT=LICENSE").fails()).contains("LICENSE is not a jar");
    }

    private List<String> afterStandbyStarts(String script) {
        String earlier = lab.clients();
        String printed = Outcome.of(lab.command("bash", "-ec", script), "").succeeds();
        awaitStandbyInPlaceOf(earlier);
        return printed.lines().toList();
    }

    private void awaitStandbyInPlaceOf(String earlier) {
        await().atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ofSeconds(2))
                .until(lab::clients, now -> now.matches("\\S+-standby-\\S+\n") && !earlier.contains(now));
    }

    private static List<String> sights(List<String> lines) {
        return lines.stream().filter(line -> line.startsWith("sees ")).toList();
    }
}
