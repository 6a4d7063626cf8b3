package io.hadooplab.cli;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.hadooplab.jobkit.watch.HadoopLog;
import io.hadooplab.runner.driver.WarmUp;
import io.hadooplab.runner.launch.HeadStart;
import io.hadooplab.runner.workspace.Background;
import io.hadooplab.runner.workspace.LabCheck;
import io.hadooplab.runner.workspace.Scratch;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DFSUtilClient;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.thirdparty.com.google.common.primitives.Ints;
import org.slf4j.LoggerFactory;

/**
 * Starts a run on the cluster before the user asks for it: {@code scripts/lib/standby.sh} has this wait in a container
 * of its own. Like any other client it serves one run, whose driver gets a JVM that has run no program before.
 */
final class Standby {
    /** The lab's settings for its warm JVMs hold here too. */
    private static final String SWITCH = "hadoop-lab.warm-jvms";

    private static final String IDLE_TIME = SWITCH + ".idle-time";
    private static final int COMPILATIONS = 3;

    private final Configuration site = new JobConf();
    private final Path request;

    /** Whoever creates the file {@code request} first has this process: a run with its words, or nobody with none. */
    Standby(Path request) {
        this.request = request;
    }

    /** Returns the command line, once the user's terminal is attached. */
    List<String> await(HeadStart start) throws IOException, InterruptedException {
        HadoopLog.show(false);
        if (!site.getBoolean(SWITCH, true)) {
            leaveUnlessWanted();
        }
        Path launcher = Path.of(requireNonNull(System.getenv("HADOOP_HOME")), "libexec", "await-attach");
        Process attached = new ProcessBuilder(launcher.toString()).inheritIO().start();
        start.privateRun();
        try (Socket nameNode = new Socket()) {
            var unused = Background.start("standby", () -> {
                awaitSilenceOrEnd(nameNode);
                return leaveUnlessWanted();
            });
            try (Scratch scratch = new Scratch()) {
                warmUp(scratch.folder()).until(() -> !attached.isAlive());
            }
            attached.waitFor();
        }
        return Pattern.compile("([^\0]*)\0")
                .matcher(Files.readString(request))
                .results()
                .map(word -> word.group(1))
                .toList();
    }

    private WarmUp warmUp(Path folder) throws IOException {
        Rehearsal rehearsal = new Rehearsal(folder);
        WarmUp steps = new WarmUp().then(() -> new LabCheck(site).await()).then(rehearsal::compile);
        steps.thenLoadClient();
        for (int again = 1; again < COMPILATIONS; again++) {
            steps.then(rehearsal::compile);
        }
        return steps.then(rehearsal::runBuiltInJob);
    }

    /** The NameNode says nothing unasked, so this lasts the idle time, unless the lab stops first. */
    private void awaitSilenceOrEnd(Socket nameNode) {
        try {
            nameNode.connect(DFSUtilClient.getNNAddress(site));
            nameNode.setSoTimeout(Ints.saturatedCast(site.getTimeDuration(IDLE_TIME, "10m", SECONDS, MILLISECONDS)));
            nameNode.getInputStream().read();
        } catch (IOException over) {
            LoggerFactory.getLogger(Standby.class).debug("The wait is over", over);
        }
    }

    private boolean leaveUnlessWanted() throws IOException {
        if (request.toFile().createNewFile()) {
            System.exit(0);
        }
        return true;
    }
}
