package io.hadooplab.testcontainers;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.apache.hadoop.fs.FileSystem;
import org.testcontainers.containers.ContainerLaunchException;
import org.testcontainers.utility.MountableFile;

/** The files that HDFS holds when a test begins. */
final class Preloads {
    private record Preload(Path source, String target) {}

    private final List<Preload> preloads = new ArrayList<>();

    void add(MountableFile source, String target) {
        preloads.add(new Preload(Path.of(source.getFilesystemPath()), target));
    }

    void check() {
        for (Preload preload : preloads) {
            if (!Files.exists(preload.source())) {
                throw new ContainerLaunchException("There is no " + preload.source() + " to copy to HDFS.");
            }
        }
    }

    /** Hadoop's own copy would put a folder inside a target that exists, and trip over stale .crc files. */
    void copyTo(FileSystem hdfs) throws IOException {
        for (Preload preload : preloads) {
            try (Stream<Path> files = Files.walk(preload.source(), FileVisitOption.FOLLOW_LINKS)) {
                for (Path file : files.toList()) {
                    String below = FilenameUtils.separatorsToUnix(
                            preload.source().relativize(file).toString());
                    copy(file, hdfs, new org.apache.hadoop.fs.Path(preload.target() + "/" + below));
                }
            }
        }
    }

    private static void copy(Path file, FileSystem hdfs, org.apache.hadoop.fs.Path target) throws IOException {
        if (Files.isDirectory(file)) {
            hdfs.mkdirs(target);
            return;
        }
        try (OutputStream out = hdfs.create(target)) {
            Files.copy(file, out);
        }
    }
}
