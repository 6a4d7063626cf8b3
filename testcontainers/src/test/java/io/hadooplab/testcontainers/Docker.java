package io.hadooplab.testcontainers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import org.testcontainers.DockerClientFactory;

/** Whether there is an engine, and the one container that tests share. Testcontainers removes it at the end. */
final class Docker {
    static final String IMAGE = System.getenv().getOrDefault("HADOOP_LAB_IMAGE", "hadoop-lab:1.0.0");

    private static final boolean AVAILABLE = DockerClientFactory.instance().isDockerAvailable();
    private static final HadoopContainer SHARED = new HadoopContainer(IMAGE);

    private Docker() {}

    static boolean isAvailable() {
        return AVAILABLE;
    }

    /** Skips the caller's tests if there is no engine, except in CI, where a skip would go unseen. */
    static void require(Class<?> tests) {
        if (!AVAILABLE) {
            String reason = tests.getSimpleName() + " needs Docker, which is not available.";
            assertThat(System.getenv("CI")).withFailMessage(reason).isNullOrEmpty();
            System.err.println("Skipped: " + reason);
            abort(reason);
        }
    }

    static HadoopContainer shared() {
        SHARED.start();
        return SHARED;
    }
}
