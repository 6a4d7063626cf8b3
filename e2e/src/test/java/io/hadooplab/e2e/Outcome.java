package io.hadooplab.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What a command did. */
record Outcome(List<String> command, int exitCode, String out, String err) {
    static Outcome of(String... command) {
        return of(new ProcessBuilder(command), "");
    }

    static Outcome of(ProcessBuilder builder, String input) {
        try {
            Path in = Files.writeString(Files.createTempFile("in", null), input);
            Path out = Files.createTempFile("out", null);
            Path err = Files.createTempFile("err", null);
            Process process = builder.redirectInput(in.toFile())
                    .redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start();
            if (!process.waitFor(3, TimeUnit.MINUTES)) {
                process.descendants().forEach(ProcessHandle::destroy);
                process.destroy();
                throw new AssertionError(builder.command() + " hangs:\n" + Files.readString(err));
            }
            Outcome outcome =
                    new Outcome(builder.command(), process.exitValue(), Files.readString(out), Files.readString(err));
            for (Path file : List.of(in, out, err)) {
                Files.delete(file);
            }
            return outcome;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            throw new IllegalStateException(interrupted);
        }
    }

    /** Asserts success, and returns standard output. */
    String succeeds() {
        assertThat(exitCode).as("%s", this).isZero();
        return out;
    }

    /** Asserts failure, and returns all that the user saw. */
    String fails() {
        assertThat(exitCode).as("%s", this).isNotZero();
        return out + err;
    }
}
