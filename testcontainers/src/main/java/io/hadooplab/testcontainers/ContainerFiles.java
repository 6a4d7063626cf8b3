package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.dockerjava.api.DockerClient;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.testcontainers.DockerClientFactory;

/** Moves many files in or out of a container with one call to Docker, where Testcontainers would make one for each. */
record ContainerFiles(String containerId) {
    /** Writes each value to its key, an absolute path. Anyone may read the files. */
    void write(Map<String, byte[]> files) throws IOException {
        ByteArrayOutputStream archive = new ByteArrayOutputStream();
        try (var tar = new TarArchiveOutputStream(archive)) {
            for (var file : files.entrySet()) {
                TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
                entry.setSize(file.getValue().length);
                tar.putArchiveEntry(entry);
                tar.write(file.getValue());
                tar.closeArchiveEntry();
            }
        }
        docker().copyArchiveToContainerCmd(containerId)
                .withTarInputStream(new ByteArrayInputStream(archive.toByteArray()))
                .withRemotePath("/")
                .exec();
    }

    /** Returns the lines in the last {@code maxBytes} of each file at or under {@code path}, by relative path. */
    Map<String, String> read(String path, int maxBytes) throws IOException {
        Map<String, String> texts = new TreeMap<>();
        try (var tar = new TarArchiveInputStream(
                docker().copyArchiveFromContainerCmd(containerId, path).exec())) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isDirectory()) {
                    long skipped = Math.max(0, entry.getSize() - maxBytes);
                    tar.skipNBytes(skipped);
                    String text = new String(tar.readAllBytes(), UTF_8);
                    texts.put(entry.getName(), skipped == 0 ? text : text.replaceFirst("^.*\n(?=.)", "...\n"));
                }
            }
        }
        return texts;
    }

    private static DockerClient docker() {
        return DockerClientFactory.lazyClient();
    }
}
