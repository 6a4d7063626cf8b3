package io.hadooplab.cluster.daemon;

import io.hadooplab.cluster.config.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DFSConfigKeys;
import org.apache.hadoop.hdfs.server.namenode.FSNamesystem;
import org.apache.hadoop.net.NetUtils;

/**
 * Going back to fewer workers. The DataNodes that leave are started once more and decommissioned, which is HDFS's own
 * way to hand their blocks to those that stay.
 */
final class Retirement {
    private final List<String> leaving = new ArrayList<>();

    /** Marks the leaving DataNodes in the configuration that the NameNode is about to start with. */
    Retirement(Configuration configuration, Lab lab) throws IOException {
        int firstPort = NetUtils.createSocketAddr(configuration.get(DFSConfigKeys.DFS_DATANODE_ADDRESS_KEY))
                .getPort();
        for (int worker : lab.leavingWorkers()) {
            leaving.add(Lab.LOOPBACK + ":" + (firstPort + (worker - 1) * Lab.WORKER_PORT_STEP));
        }
        if (!leaving.isEmpty()) {
            Path excluded = Files.write(lab.scratch().resolve("leaving-datanodes"), leaving);
            configuration.set(DFSConfigKeys.DFS_HOSTS_EXCLUDE, excluded.toString());
            // A block counts as handed over when it has this many copies, which must be within reach.
            configuration.setInt(DFSConfigKeys.DFS_REPLICATION_KEY, lab.workers());
        }
    }

    void await(FSNamesystem hdfs) throws Exception {
        Waits.until(() -> hdfs.getNumDecomLiveDataNodes() >= leaving.size());
    }
}
