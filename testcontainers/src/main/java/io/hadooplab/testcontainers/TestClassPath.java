package io.hadooplab.testcontainers;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.FilenameUtils;

/**
 * Gives tasks the test's own class path, so that a job needs no jar. All of it goes, since no analysis can tell what
 * a job will load by name. The distributed cache would do too, but jobs would then find our jars among their own files.
 */
final class TestClassPath {
    private static final String FOLDER = "/tmp/test-class-path/";

    /** The user's client, of any version. In a task, the cluster's own jars take its place. */
    private static final Pattern HADOOP_CLIENT = Pattern.compile(
            "hadoop-(shaded-.*|(annotations|auth|common|client|hdfs|yarn|mapreduce-client)[-a-z]*-3\\.\\d+\\.\\d.*)\\.jar");

    private TestClassPath() {}

    /** Copies what {@code clusterClassPath} lacks, and returns where it now lies. */
    static List<String> copyThrough(Tunnel tunnel, String clusterClassPath) throws IOException {
        Map<String, Path> files = new LinkedHashMap<>();
        List<String> copies = new ArrayList<>();
        for (Path entry : lackedBy(clusterClassPath)) {
            // The name passes through a shell script, in a list parted by commas and colons.
            String copy =
                    FOLDER + copies.size() + "-" + entry.toFile().getName().replaceAll("[^\\w.-]", "_");
            copies.add(copy);
            try (Stream<Path> walk = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
                walk.filter(Files::isRegularFile).forEach(file -> files.put(placeOf(file, entry, copy), file));
            }
        }
        tunnel.deliver(files);
        return copies;
    }

    static List<Path> lackedBy(String clusterClassPath) throws IOException {
        Set<String> clusterJars = Stream.of(clusterClassPath.strip().split(":"))
                .map(FilenameUtils::getName)
                .filter(name -> name.endsWith(".jar"))
                .collect(toSet());
        return entries().stream()
                .filter(entry -> !clusterJars.contains(entry.getName()))
                .filter(entry -> !HADOOP_CLIENT.matcher(entry.getName()).matches())
                .map(File::toPath)
                .toList();
    }

    /** Some launchers keep the real class path out of the system property, so the class loader is asked too. */
    private static Set<File> entries() throws IOException {
        List<File> found = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            found.add(new File(entry));
        }
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        for (URL folder : Collections.list(loader.getResources(""))) {
            if (folder.getProtocol().equals("file")) {
                found.add(FileUtils.toFile(folder));
            }
        }
        for (URL manifest : Collections.list(loader.getResources(JarFile.MANIFEST_NAME))) {
            if (manifest.getPath().startsWith("file:") && manifest.openConnection() instanceof JarURLConnection jar) {
                found.add(FileUtils.toFile(jar.getJarFileURL()));
            }
        }
        Set<File> entries = new LinkedHashSet<>();
        for (File entry : found) {
            if (!entry.getPath().isEmpty() && entry.exists()) {
                entries.add(entry.getCanonicalFile());
            }
        }
        return entries;
    }

    private static String placeOf(Path file, Path entry, String copy) {
        return file.equals(entry)
                ? copy
                : copy + "/"
                        + FilenameUtils.separatorsToUnix(entry.relativize(file).toString());
    }
}
