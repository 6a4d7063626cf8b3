package io.hadooplab.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Starting, stopping and setting up a lab of one worker. */
class LifecycleIT {
    private static final String IMAGE = System.getenv().getOrDefault("HADOOP_LAB_IMAGE", "hadoop-lab:1.0.0");

    @AutoClose
    private Checkout lab;

    @BeforeEach
    void checkOut() throws IOException {
        lab = Checkout.withDockerOnly(1200);
    }

    @Test
    void dataSurvivesDownAndAJobRunsStraightAfterUpFiveTimes() {
        lab.make("up").succeeds();
        lab.environment.remove("PORT_OFFSET");
        lab.shell("echo kept | hdfs dfs -put - file");

        for (int round = 0; round < 5; round++) {
            lab.make("down").succeeds();
            lab.make("up").succeeds();
            lab.make("covid", "ON=cluster").succeeds();
        }

        assertThat(lab.make("reset").fails()).contains("Nothing was deleted");
        assertThat(lab.shell("hdfs dfs -cat file")).isEqualTo("kept\n");
        lab.make("reset", "YES=1").succeeds();
        assertThat(Outcome.of("docker", "volume", "ls").succeeds()).doesNotContain(lab.volume(""));
    }

    @Test
    void theUsersSettingsWinAndGoAwayAgain() throws IOException {
        String settings = "for key in fs.trash.interval dfs.replication; do hdfs getconf -confKey $key; done";
        lab.write(
                "conf/hdfs-site.xml",
                "<configuration><property><name>dfs.replication</name><value>2</value></property></configuration>");
        lab.environment.put("CORE_CONF_fs_trash_interval", "60");
        lab.make("up").succeeds();
        assertThat(lab.shell(settings)).isEqualTo("60\n2\n");

        lab.environment.remove("CORE_CONF_fs_trash_interval");
        lab.make("up").succeeds();
        assertThat(lab.shell(settings)).isEqualTo("0\n2\n");

        lab.write("conf/hdfs-site.xml", "<configuration>");
        assertThat(lab.make("up").fails()).contains("conf/hdfs-site.xml");
    }

    @Test
    void aContainerThatOnlyInheritsTheImagesLabelsIsNotALab() {
        String label = "com.docker.compose.project=hadoop-lab-" + lab.portOffset;
        String container = Outcome.of("docker", "create", "--label", label, IMAGE)
                .succeeds()
                .strip();
        try {
            assertThat(lab.make("status").succeeds()).contains("No cluster is started");
        } finally {
            Outcome.of("docker", "rm", container).succeeds();
        }
    }

    @Test
    void aPortInUseIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(9870 + lab.portOffset, 0, InetAddress.getLoopbackAddress())) {
            assertThat(lab.make("up").fails()).contains("Port " + taken.getLocalPort(), "PORT_OFFSET");
            assertThat(lab.make("doctor").fails()).contains("Port " + taken.getLocalPort(), "PORT_OFFSET");
        }
    }

    @Test
    void volumesThatAreDamagedOrDoNotBelongTogetherAreExplainedAndLeftAlone() {
        lab.make("up").succeeds();
        lab.shell("echo kept | hdfs dfs -put - file");

        assertExplained("namenode", "mv name away", "The NameNode's volume is empty", "mv away name");
        assertExplained("namenode", "mv name/current/VERSION .", "damaged", "mv VERSION name/current");
        assertExplained(
                "namenode",
                "cp -r name good; truncate -s 9 name/current/fsimage_*",
                "damaged",
                "rm -r name; mv good name");
        assertExplained(
                "datanode",
                "sed -i s/=CID-/=CID-x/ data/current/VERSION",
                "do not belong together",
                "sed -i s/=CID-x/=CID-/ data/current/VERSION");
        assertExplained("datanode", "mv data away", "lack blocks", "rm -r data; mv away data");

        lab.make("up").succeeds();
        assertThat(lab.shell("hdfs dfs -cat file")).isEqualTo("kept\n");
    }

    @Test
    void theFiveJobsFitInThreeGibibytes() throws IOException {
        // The half that is left over is for the client's container.
        lab.write("compose.override.yaml", """
                services:
                  namenode: &small {mem_limit: 256m, memswap_limit: 256m}
                  datanode: *small
                  resourcemanager: *small
                  historyserver: *small
                  nodemanager: {mem_limit: 1536m, memswap_limit: 1536m}
                """);
        lab.make("up").succeeds();

        for (String job : List.of("covid", "wordcount", "flow", "flow-partition", "flow-sort")) {
            lab.make("sample", "JOB=" + job, "ROWS=500000", "OUTPUT=" + job + ".txt")
                    .succeeds();
            lab.make(job, "INPUT=" + job + ".txt").succeeds();
        }
        assertThat(Outcome.of("docker", "inspect", "--format", "{{.State.OOMKilled}}", lab.container("nodemanager"))
                        .succeeds())
                .isEqualTo("false\n");
    }

    @Test
    void jobsRunOnADiskThatIs95PercentFull() throws IOException {
        lab.write("compose.override.yaml", """
                services:
                  nodemanager:
                    tmpfs: ["/scratch:size=2400m,uid=1000,exec"]
                    command: [sh, -c, "fallocate -l 2280M /scratch/filler && exec hadoop-lab-daemon nodemanager"]
                """);
        lab.make("up").succeeds();

        lab.make("covid").succeeds();

        assertThat(Outcome.of("docker", "exec", lab.container("nodemanager"), "df", "/scratch")
                        .succeeds())
                .containsPattern("9[5-9]%");
    }

    private void assertExplained(String volume, String damage, String explanation, String repair) {
        change(volume, damage);
        assertThat(lab.make("up").fails()).contains(explanation, "Nothing was changed");
        change(volume, repair);
    }

    private void change(String volume, String script) {
        lab.make("down").succeeds();
        Outcome.of(
                        "docker",
                        "run",
                        "--rm",
                        "-v",
                        lab.volume(volume) + ":/data",
                        "-w",
                        "/data",
                        IMAGE,
                        "bash",
                        "-ec",
                        script)
                .succeeds();
    }
}
