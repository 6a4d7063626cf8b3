package io.hadooplab.cluster.daemon;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.server.datanode.DataNode;
import org.apache.hadoop.hdfs.server.namenode.FSNamesystem;

/** The folder in which the NameNode or a DataNode keeps HDFS. */
record Volume(Path folder) {
    static final String REMEDY = " Nothing was changed. Restore the volumes from one backup, or run `make reset`"
            + " to delete all of HDFS and begin again.";

    static Volume ofNameNode(Configuration configuration) {
        return new Volume(Path.of(
                FSNamesystem.getNamespaceDirs(configuration).iterator().next().getPath()));
    }

    static Volume ofDataNode(Configuration configuration) {
        return new Volume(Path.of(
                DataNode.getStorageLocations(configuration).get(0).getUri().getPath()));
    }

    boolean isBlank() throws IOException {
        return !holdsFile("");
    }

    boolean holdsBlocks() throws IOException {
        return holdsFile("blk_");
    }

    private boolean holdsFile(String namePrefix) throws IOException {
        if (!Files.exists(folder)) {
            return false;
        }
        try (Stream<Path> entries = Files.walk(folder)) {
            return entries.filter(Files::isRegularFile)
                    .anyMatch(file -> file.getFileName().toString().startsWith(namePrefix));
        }
    }

    /** The random name that formatting gave to the file system to which this volume belongs. */
    Optional<String> clusterId() throws IOException {
        Path version = folder.resolve("current/VERSION");
        if (!Files.exists(version)) {
            return Optional.empty();
        }
        Properties properties = new Properties();
        try (InputStream text = Files.newInputStream(version)) {
            properties.load(text);
        }
        return Optional.ofNullable(properties.getProperty("clusterID"));
    }
}
