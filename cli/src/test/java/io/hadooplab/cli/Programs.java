package io.hadooplab.cli;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** Programs that some tests need and a developer's machine may lack. */
public final class Programs {
    private Programs() {}

    /** The first of the names on the PATH. Without any, the test is skipped aloud, or fails in CI. */
    public static Path require(String... names) {
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isPresent()) {
            return found.get();
        }
        String reason = names[0] + " is not on the PATH";
        if (System.getenv("CI") != null) {
            throw new AssertionError(reason + ", and CI skips nothing.");
        }
        System.err.println("Skipped the tests that need it: " + reason + ".");
        return abort(reason);
    }
}
