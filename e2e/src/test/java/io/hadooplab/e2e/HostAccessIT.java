package io.hadooplab.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the host can reach, and what nobody can. */
@ExtendWith(SharedLab.class)
class HostAccessIT {
    private final Checkout lab;

    HostAccessIT(Checkout lab) {
        this.lab = lab;
    }

    @ParameterizedTest
    @CsvSource({"3.1.3, false", "3.3.6, true", "3.5.0, true"})
    void aJavaClientNeedsNoSpecialSettings(String version, boolean submits) {
        ProcessBuilder client = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                "target/clients/" + version + "/*:target/clients/common/*",
                "src/test/resources/HostClient.java",
                String.valueOf(lab.portOffset),
                "/from-" + version,
                String.valueOf(submits));
        client.environment().put("HADOOP_USER_NAME", "visitor" + version.replace(".", ""));

        assertThat(Outcome.of(client, "").succeeds()).isEqualTo(submits ? "a\t2\nb\t1\n" : "a b a\n");
    }

    @Test
    void curlUploadsAndDownloads() {
        String file = lab.web(9870) + "/webhdfs/v1/by-curl?op=";
        Path readme = Checkout.PROJECT.resolve("LICENSE");

        Outcome.of("curl", "-fsSL", "-T", readme.toString(), file + "CREATE").succeeds();

        assertThat(readme).hasContent(Outcome.of("curl", "-fsSL", file + "OPEN").succeeds());
    }

    @ParameterizedTest
    @ValueSource(ints = {9870, 9864, 8088, 8042, 19888})
    void noDaemonAnswersUnderAForeignName(int port) {
        String page = lab.web(port) + "/jmx";

        assertThat(Outcome.of("curl", "-fsS", page).succeeds()).contains("beans");
        assertThat(Outcome.of("curl", "-fsS", "-H", "Host: example.org", page).fails())
                .contains("403");
    }

    @Test
    void jobsCannotBeSubmittedOverRest() {
        assertThat(Outcome.of("curl", "-fsS", "-X", "POST", lab.web(8088) + "/ws/v1/cluster/apps/new-application")
                        .fails())
                .contains("403");
    }

    @Test
    void containersArePublishedOnLoopbackUnprivilegedAndKeptOutOfTheCheckout() {
        assertThat(Outcome.of("docker", "port", lab.container("network"))
                        .succeeds()
                        .lines())
                .isNotEmpty()
                .allMatch(mapping -> mapping.contains("-> 127.0.0.1:"));
        String format =
                "{{.HostConfig.Privileged}} {{.Config.User}}{{range .Mounts}}{{if and .RW (eq .Type \"bind\")}} {{.Source}}{{end}}{{end}}";
        for (String service : List.of("namenode", "datanode", "resourcemanager", "nodemanager", "historyserver")) {
            assertThat(Outcome.of("docker", "inspect", "--format", format, lab.container(service))
                            .succeeds())
                    .isEqualTo("false hadoop\n");
        }
    }
}
