package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.dockerjava.api.command.InspectContainerResponse;
import com.github.dockerjava.api.exception.NotFoundException;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.Ports.Binding;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.ContainerFetchException;
import org.testcontainers.containers.ContainerLaunchException;
import org.testcontainers.containers.ExecConfig;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.PullPolicy;
import org.testcontainers.images.RemoteDockerImage;
import org.testcontainers.utility.DockerImageName;
import org.testcontainers.utility.MountableFile;

/**
 * Real HDFS and YARN in one container of the hadoop-lab image. The test brings its own Hadoop client.
 *
 * <pre>
 * &#64;Container static HadoopContainer hadoop = new HadoopContainer("hadoop-lab:1.0.0");
 *
 * FileSystem fs = hadoop.getFileSystem();
 * Job job = Job.getInstance(hadoop.getConfiguration());
 * </pre>
 */
public class HadoopContainer extends GenericContainer<HadoopContainer> {
    private static final String LOOPBACK = "127.0.0.1";

    /** Where other containers find the NameNode: the lab's usual port, and the one that a URI without a port means. */
    private static final List<Integer> NAMENODE_PORTS = List.of(9000, 8020);

    private final Map<String, String> properties = new LinkedHashMap<>(ClusterSettings.FOR_TESTS);
    private final Preloads preloads = new Preloads();
    private boolean yarn = true;
    private @Nullable Tunnel tunnel;
    private String clusterClassPath = "";
    private @Nullable Client client;

    public HadoopContainer(String image) {
        this(DockerImageName.parse(image));
    }

    @SuppressWarnings("this-escape") // Testcontainers' modules set their defaults so, for users to override.
    public HadoopContainer(DockerImageName image) {
        super(new RemoteDockerImage(image).withImageNameSubstitutor(new LocalImageFirst()));
        withImagePullPolicy(name -> !LocalImageFirst.isLocalBuild(name)
                && PullPolicy.defaultPolicy().shouldPull(name));
        addEnv("HADOOP_LAB_BIND", LOOPBACK);
        waitingFor(new VerdictWaitStrategy());
        withCreateContainerCmdModifier(command -> {
            // Daemons advertise the host name. Offline, each look-up of another name would hang for seconds.
            HostConfig host = requireNonNull(command.withHostName("localhost").getHostConfig());
            host.withDns(LOOPBACK).withInit(true);
            if (List.of("localhost", LOOPBACK).contains(engineHost())) {
                host.getPortBindings()
                        .getBindings()
                        .put(ExposedPort.tcp(Gate.PORT), new Binding[] {Binding.bindIp(LOOPBACK)});
            }
        });
    }

    /** Starts only the NameNode and the DataNode. Jobs then run in the test's JVM, on Hadoop's local runner. */
    public HadoopContainer withHdfsOnly() {
        yarn = false;
        return withCommand("hadoop-lab-daemon", "namenode", "datanode");
    }

    /** Sets a Hadoop property, whichever site file it belongs in, for the daemons, tasks and clients. */
    public HadoopContainer withProperty(String name, String value) {
        properties.put(requireNonNull(name, "name"), requireNonNull(value, "value"));
        return this;
    }

    /** Copies a file, or a folder with all that is in it, to {@code hdfsPath} once the container has started. */
    public HadoopContainer withCopyToHdfs(MountableFile source, String hdfsPath) {
        preloads.add(source, hdfsPath);
        return this;
    }

    /** Returns a new Configuration that leads to this container's HDFS and YARN. */
    public Configuration getConfiguration() {
        return client().newConfiguration();
    }

    /** Returns a new client of this container's HDFS. It is closed when the container stops. */
    public FileSystem getFileSystem() throws IOException {
        return client().newFileSystem();
    }

    /**
     * Submits a job, unless that has been done, and waits for it.
     *
     * @throws JobFailedException with the task's exception and logs, if the job does not succeed
     */
    public void run(Job job) throws IOException, InterruptedException {
        job.getConfiguration().setBoolean(LabRunner.PRINT_FAILURE, false);
        try {
            if (!job.waitForCompletion(false)) {
                throw new JobFailedException(job.getStatus());
            }
        } catch (ClassNotFoundException missing) {
            throw new IOException(missing);
        }
    }

    /**
     * Runs a command such as {@code "hdfs", "dfs", "-ls", "/"} inside, as the test's own Hadoop user.
     *
     * @return its standard output
     * @throws IOException with the exit code and both streams, if it fails
     */
    public String execute(String... command) throws IOException, InterruptedException {
        String user = UserGroupInformation.getCurrentUser().getShortUserName();
        ExecResult result = execInContainer(ExecConfig.builder()
                .command(command)
                .envVars(Map.of("HADOOP_USER_NAME", user))
                .build());
        if (result.getExitCode() != 0) {
            throw new IOException("`" + String.join(" ", command) + "` ended with code " + result.getExitCode() + ":\n"
                    + result.getStderr() + result.getStdout());
        }
        return result.getStdout();
    }

    /** Always localhost, wherever the engine is: Hadoop's ports are relayed from there. */
    @Override
    public String getHost() {
        return "localhost";
    }

    /** Takes Hadoop's usual port numbers, such as 9870 for the NameNode's web page. */
    @Override
    public Integer getMappedPort(int port) {
        return tunnel != null && tunnel.carries(port) ? port + tunnel.offset() : super.getMappedPort(port);
    }

    @Override
    protected void doStart() {
        preloads.check();
        addExposedPort(Gate.PORT);
        tunnel = Failable.get(() ->
                Tunnel.open(yarn, () -> new InetSocketAddress(engineHost(), getMappedPort(Gate.PORT))));
        addEnv("HADOOP_LAB_PORT_OFFSET", String.valueOf(tunnel.offset()));
        try {
            super.doStart();
        } catch (ContainerLaunchException | ContainerFetchException failure) {
            stop();
            // Testcontainers leaves the reason three causes down.
            String reason = ExceptionUtils.getRootCause(failure).getMessage();
            throw new ContainerLaunchException(
                    isImageMissing(failure)
                            ? "Docker does not have the image. Run `make image` in a checkout of hadoop-lab to build it,"
                                    + " and check its name here. " + reason
                            : reason,
                    failure);
        }
    }

    @Override
    protected void containerIsCreated(String containerId) {
        Map<String, String> settings = new LinkedHashMap<>();
        if (getNetwork() != null) {
            settings.putAll(ClusterSettings.forNetwork(getNetworkAliases().get(0), this::getMappedPort));
        }
        settings.putAll(properties);
        ContainerFiles files = new ContainerFiles(containerId);
        Failable.run(() -> {
            ClusterSettings.write(settings, files);
            // Docker lists the container's own address as a second localhost, and web servers would listen on both.
            files.write(Map.of("/etc/host.conf", "multi off\n".getBytes(UTF_8)));
        });
    }

    /** The daemons are starting meanwhile. */
    @Override
    protected void containerIsStarting(InspectContainerResponse container) {
        Failable.run(() -> {
            if (yarn) {
                clusterClassPath = execute("hadoop", "classpath");
            }
            Client.loadClasses();
        });
    }

    @Override
    protected void containerIsStarted(InspectContainerResponse container) {
        List<String> openPorts = getNetwork() == null
                ? List.of()
                : NAMENODE_PORTS.stream()
                        .map(port -> port + ":" + getMappedPort(9000))
                        .toList();
        Failable.run(() -> {
            requireNonNull(tunnel).startGate(this, openPorts);
            List<String> jobClassPath = yarn ? TestClassPath.copyThrough(tunnel, clusterClassPath) : List.of();
            client = Client.of(new ContainerFiles(container.getId()), yarn, jobClassPath);
            client.moveIn();
            preloads.copyTo(client.newFileSystem());
        });
    }

    @Override
    public void stop() {
        try {
            if (client != null) {
                client.close();
            }
        } finally {
            client = null;
            super.stop();
            if (tunnel != null) {
                tunnel.close();
            }
        }
    }

    private static String engineHost() {
        return DockerClientFactory.instance().dockerHostIpAddress();
    }

    private static boolean isImageMissing(RuntimeException failure) {
        NotFoundException notFound = ExceptionUtils.throwableOfType(failure, NotFoundException.class);
        return failure instanceof ContainerFetchException
                || (notFound != null && String.valueOf(notFound.getMessage()).contains("No such image"));
    }

    private Client client() {
        if (client == null) {
            throw new IllegalStateException("The container is not running. Call start(), or mark it with @Container.");
        }
        return client;
    }
}
