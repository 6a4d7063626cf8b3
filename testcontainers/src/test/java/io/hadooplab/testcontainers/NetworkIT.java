package io.hadooplab.testcontainers;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.dockerjava.api.model.Ports.Binding;
import example.UpperCaseMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.apache.hadoop.mapreduce.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Docker.Needed
class NetworkIT {
    /** The flight recorder sees every socket of this JVM, whichever part of Hadoop opened it. */
    @Test
    void twoContainersRunJobsAtOnceAndOnlyMappedAddressesAreDialled(@TempDir Path folder) throws Exception {
        HadoopContainer first = Docker.shared();
        try (HadoopContainer second = new HadoopContainer(Docker.IMAGE);
                Recording sockets = new Recording()) {
            sockets.enable("jdk.SocketWrite").withoutThreshold().withoutStackTrace();
            sockets.start();
            second.start();

            Job one = submit(first, "one\n");
            Job two = submit(second, "two\n");
            first.run(one);
            second.run(two);
            assertThat(Hdfs.of(first).parts(one)).containsExactly("ONE\n");
            assertThat(Hdfs.of(second).parts(two)).containsExactly("TWO\n");

            sockets.dump(folder.resolve("sockets.jfr"));
            Set<String> dialled = RecordingFile.readAllEvents(folder.resolve("sockets.jfr")).stream()
                    // Docker's own Unix socket has no port.
                    .filter(write -> write.getInt("port") > 0)
                    .map(write -> write.getString("address") + ":" + write.getInt("port"))
                    .collect(toSet());
            List<String> mapped = Stream.of(first, second)
                    .flatMap(NetworkIT::bindings)
                    .map(binding -> binding.getHostIp() + ":" + binding.getHostPortSpec())
                    .toList();
            assertThat(mapped).allMatch(address -> address.startsWith("127.0.0.1:"));
            assertThat(dialled).isSubsetOf(mapped);
            for (HadoopContainer each : List.of(first, second)) {
                assertThat(dialled)
                        .as("the NameNode, the DataNode and the ResourceManager")
                        .containsAll(Stream.of(9000, 9866, 8032)
                                .map(port -> "127.0.0.1:" + each.getMappedPort(port))
                                .toList());
            }
        }
    }

    @Test
    void aPortThatIsTakenAtTheLastMomentLeadsToOtherPorts() throws Exception {
        List<ServerSocket> rivals = new ArrayList<>();
        HadoopContainer unlucky = new HadoopContainer(Docker.IMAGE) {
            @Override
            PortLayout newPortLayout(boolean withYarn) {
                PortLayout layout = super.newPortLayout(withYarn);
                if (rivals.isEmpty()) {
                    rivals.add(listenOn(layout.inContainer(9866)));
                }
                return layout;
            }
        };
        try (HadoopContainer hadoop = unlucky.withHdfsOnly()) {
            hadoop.start();

            assertThat(hadoop.getExposedPorts())
                    .hasSize(5)
                    .doesNotContain(rivals.get(0).getLocalPort());
            assertThat(Hdfs.of(hadoop).read(Hdfs.of(hadoop).write("text"))).isEqualTo("text");
        } finally {
            rivals.get(0).close();
        }
    }

    @Test
    void aRemoteEnginesPortsAreRelayed() throws Exception {
        HadoopContainer remote = new HadoopContainer(Docker.IMAGE) {
            @Override
            PortLayout newPortLayout(boolean withYarn) {
                return PortLayout.random(withYarn, false);
            }
        };
        // The engine picks the ports, as a remote one would. Being local after all, it must keep to loopback.
        remote.withCreateContainerCmdModifier(command -> command.getHostConfig()
                .getPortBindings()
                .getBindings()
                .replaceAll((port, any) -> new Binding[] {Binding.bindIp("127.0.0.1")}));
        int nameNode;
        try (remote) {
            remote.start();
            Job job = submit(remote, "far\n");
            remote.run(job);

            assertThat(Hdfs.of(remote).parts(job)).containsExactly("FAR\n");
            nameNode = remote.getFileSystem().getUri().getPort();
            assertThat(remote.getMappedPort(9000)).isNotEqualTo(nameNode);
        }
        // The relay has let go of its port.
        listenOn(nameNode).close();
    }

    private static Job submit(HadoopContainer hadoop, String input) throws Exception {
        Job job = Hdfs.of(hadoop).newJob(input);
        job.setMapperClass(UpperCaseMapper.class);
        job.submit();
        return job;
    }

    private static Stream<Binding> bindings(HadoopContainer hadoop) {
        return hadoop.getContainerInfo().getNetworkSettings().getPorts().getBindings().values().stream()
                .flatMap(Stream::of);
    }

    private static ServerSocket listenOn(int port) {
        try {
            return new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
        } catch (IOException taken) {
            throw new UncheckedIOException(taken);
        }
    }
}
