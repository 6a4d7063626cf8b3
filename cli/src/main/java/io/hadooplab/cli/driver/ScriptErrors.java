package io.hadooplab.cli.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.v2.LogParams;
import org.apache.hadoop.yarn.api.records.ApplicationId;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;
import org.apache.hadoop.yarn.logaggregation.ContainerLogsRequest;
import org.apache.hadoop.yarn.logaggregation.filecontroller.LogAggregationFileControllerFactory;

/** Fetches what a streaming script wrote to standard error on the cluster. YARN reports only its exit code. */
final class ScriptErrors {
    private static final long LAST_BYTES = -3_000;
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration PAUSE = Duration.ofMillis(100);

    private ScriptErrors() {}

    /** The log is on the NodeManager until the application ends, and appears in HDFS a moment after that. */
    static String fetch(LogParams container, Configuration conf) throws IOException, InterruptedException {
        String nodeManagerUrl = webAddress(container.getNodeId(), conf);
        for (Instant end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); Thread.sleep(PAUSE.toMillis())) {
            String log = StringUtils.substringBetween(
                    read(nodeManagerUrl, container, conf), "LogContents:", "End of LogType");
            if (log != null) {
                return log.replaceAll("(?m)^(log4j:WARN|SLF4J).*\\R", "").strip();
            }
        }
        return "For the script's error, run in make shell: yarn logs -applicationId " + container.getApplicationId();
    }

    private static String webAddress(String nodeId, Configuration conf) throws IOException {
        try (YarnClient yarn = YarnClient.createYarnClient()) {
            yarn.init(conf);
            yarn.start();
            return yarn.getNodeReports().stream()
                    .filter(node -> node.getNodeId().toString().equals(nodeId))
                    .map(node -> "http://" + node.getHttpAddress())
                    .findFirst()
                    .orElseThrow(() -> new IOException("YARN no longer knows the node " + nodeId));
        } catch (YarnException refusal) {
            throw new IOException(refusal);
        }
    }

    private static String read(String nodeManagerUrl, LogParams container, Configuration conf) {
        try {
            return fromNodeManager(nodeManagerUrl, container);
        } catch (IOException moved) {
            try {
                return fromHdfs(container, conf);
            } catch (IOException notYet) {
                return "";
            }
        }
    }

    private static String fromNodeManager(String url, LogParams container) throws IOException {
        String path = "/ws/v1/node/containers/" + container.getContainerId() + "/logs/stderr?size=" + LAST_BYTES;
        URLConnection connection = URI.create(url + path).toURL().openConnection();
        connection.setRequestProperty("Accept", "text/plain");
        connection.setReadTimeout((int) PATIENCE.toMillis());
        try (InputStream log = connection.getInputStream()) {
            return new String(log.readAllBytes(), UTF_8);
        }
    }

    private static String fromHdfs(LogParams container, Configuration conf) throws IOException {
        ContainerLogsRequest request = new ContainerLogsRequest();
        request.setAppId(ApplicationId.fromString(container.getApplicationId()));
        request.setAppOwner(container.getOwner());
        request.setContainerId(container.getContainerId());
        request.setLogTypes(Set.of("stderr"));
        request.setBytes(LAST_BYTES);
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        new LogAggregationFileControllerFactory(conf)
                .getFileControllerForRead(request.getAppId(), request.getAppOwner())
                .readAggregatedLogs(request, log);
        return log.toString(UTF_8);
    }
}
