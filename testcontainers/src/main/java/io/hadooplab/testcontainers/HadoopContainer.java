package io.hadooplab.testcontainers;

import static java.util.Objects.requireNonNull;

import com.github.dockerjava.api.command.InspectContainerResponse;
import com.github.dockerjava.api.exception.NotFoundException;
import java.io.IOException;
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
import org.testcontainers.containers.ContainerFetchException;
import org.testcontainers.containers.ContainerLaunchException;
import org.testcontainers.containers.ExecConfig;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.images.PullPolicy;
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
    private static final int PORT_ATTEMPTS = 5;

    private final Map<String, String> properties = new LinkedHashMap<>(ClusterSettings.FOR_TESTS);
    private final Preloads preloads = new Preloads();
    private boolean yarn = true;
    private @Nullable PortLayout ports;
    private List<String> jobClassPath = List.of();
    private @Nullable Client client;

    public HadoopContainer(String image) {
        this(DockerImageName.parse(image));
    }

    @SuppressWarnings("this-escape") // Testcontainers' modules set their defaults so, for users to override.
    public HadoopContainer(DockerImageName image) {
        super(image);
        // A name without a slash is a local build. Docker Hub would take it for one of its official images.
        withImagePullPolicy(name -> name.getUnversionedPart().contains("/")
                && PullPolicy.defaultPolicy().shouldPull(name));
        waitingFor(new VerdictWaitStrategy());
        withCreateContainerCmdModifier(command -> {
            // Daemons advertise the host name. Offline, each look-up of another name would hang for seconds.
            requireNonNull(command.withHostName("localhost").getHostConfig())
                    .withDns("127.0.0.1")
                    .withInit(true);
            requireNonNull(ports).publish(command);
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

    /** Also takes Hadoop's usual port numbers, such as 9870 for the NameNode's web page. */
    @Override
    public Integer getMappedPort(int port) {
        return super.getMappedPort(ports == null ? port : ports.inContainer(port));
    }

    @Override
    protected void doStart() {
        preloads.check();
        for (int attempt = 1; ; attempt++) {
            try {
                choosePorts();
                super.doStart();
                return;
            } catch (ContainerLaunchException | ContainerFetchException failure) {
                // Testcontainers leaves the reason three causes down.
                String reason = ExceptionUtils.getRootCause(failure).getMessage();
                if (isImageMissing(failure)) {
                    throw new ContainerLaunchException(
                            "Docker does not have the image. Run `make image` in a checkout of hadoop-lab to build it,"
                                    + " and check its name here. " + reason,
                            failure);
                }
                if (attempt == PORT_ATTEMPTS || !PortLayout.isTaken(failure)) {
                    throw new ContainerLaunchException(reason, failure);
                }
            }
        }
    }

    @Override
    protected void containerIsCreated(String containerId) {
        Failable.run(() -> ClusterSettings.write(properties, new ContainerFiles(containerId)));
    }

    /** The daemons are starting meanwhile. */
    @Override
    protected void containerIsStarting(InspectContainerResponse container) {
        Failable.run(() -> {
            requireNonNull(ports).relayTo(getHost(), this::getMappedPort);
            if (yarn) {
                String clusterClassPath = execute("hadoop", "classpath");
                jobClassPath = TestClassPath.copyInto(new ContainerFiles(container.getId()), clusterClassPath);
            }
        });
    }

    @Override
    protected void containerIsStarted(InspectContainerResponse container) {
        Failable.run(() -> {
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
            if (ports != null) {
                ports.close();
            }
        }
    }

    /** Visible for tests, which have no second machine and no way to lose a race for a port. */
    PortLayout newPortLayout(boolean withYarn) {
        return PortLayout.random(withYarn, PortLayout.isThisMachine(getHost()));
    }

    private void choosePorts() {
        List<Integer> earlier = ports == null ? List.of() : ports.ports();
        setExposedPorts(getExposedPorts().stream()
                .filter(port -> !earlier.contains(port))
                .toList());
        ports = newPortLayout(yarn);
        ports.ports().forEach(this::addExposedPort);
        addEnv("HADOOP_LAB_PORT_OFFSET", String.valueOf(ports.offset()));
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
