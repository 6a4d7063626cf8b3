package io.hadooplab.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each folder JOB/NAME of the cases. It holds {@code input/}, and may hold {@code args}, the joined result as
 * {@code expected} or each part file as {@code expected.N}, and patterns that the messages must match as {@code says}.
 * A case with nothing expected must be refused.
 */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    static List<Path> cases() throws IOException {
        try (Stream<Path> found = Files.walk(CASES)) {
            return found.filter(path -> path.endsWith("input"))
                    .map(path -> CASES.relativize(path.getParent()))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesTheExpectedResultOrMessage(Path name, @TempDir Path scratch) throws Exception {
        Path folder = CASES.resolve(name);
        Path output = scratch.resolve("out");
        List<String> expected = new ArrayList<>();
        for (String file : Outcome.names(folder)) {
            if (file.startsWith("expected")) {
                expected.add(Files.readString(folder.resolve(file)));
            }
        }

        Outcome outcome =
                Outcome.of(name.getParent() + " " + read(folder.resolve("args")), folder.resolve("input"), output);

        if (expected.isEmpty()) {
            assertThat(outcome.refusal()).isNotBlank();
            assertThat(scratch).isEmptyDirectory();
        } else {
            assertThat(outcome.result()).isEqualTo(String.join("", expected));
        }
        if (expected.size() > 1) {
            assertThat(outcome.parts()).isEqualTo(expected);
        }
        String said = outcome.said().replace(folder.toString(), "");
        read(folder.resolve("says")).lines().forEach(pattern -> assertThat(said).containsPattern("(?i)" + pattern));
    }

    private static String read(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file) : "";
    }
}
