package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Programs of this machine. */
final class Command {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
    static final Path DISTRIBUTION = CHECKOUT.resolve("target/hadoop-lab");

    private Command() {}

    static ProcessBuilder in(Path folder, Object... words) {
        ProcessBuilder command = new ProcessBuilder(
                        Stream.of(words).map(String::valueOf).toArray(String[]::new))
                .directory(folder.toFile())
                .redirectErrorStream(true);
        command.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return command;
    }

    /** Returns what the command printed, and fails with that if it does. */
    static String run(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor())
                .as("the exit code of %s, which printed:%n%s", command.command(), output)
                .isZero();
        return output;
    }
}
