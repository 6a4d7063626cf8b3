package io.hadooplab.testcontainers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;

/**
 * Refuses a job whose classes the cluster's Java could not load. It looks at the classes that the job's settings name
 * and at what they refer to, so a newer class that the job does not use is no obstacle.
 */
final class BytecodeCheck {
    private static final Pattern NAME = Pattern.compile("[\\p{javaJavaIdentifierPart}.]++");

    private BytecodeCheck() {}

    static void check(Configuration job, int clusterJava) throws IOException {
        Set<String> named = new HashSet<>();
        job.forEach(property -> NAME.matcher(property.getValue())
                .results()
                .forEach(name -> named.add(name.group().replace('.', '/'))));
        Set<String> seen = new HashSet<>(named);
        Deque<String> pending = new ArrayDeque<>(named);

        String jar = job.get(MRJobConfig.JAR);
        URL[] jars = jar == null ? new URL[0] : new URL[] {new File(jar).toURI().toURL()};
        try (URLClassLoader jobJar = new URLClassLoader(jars, null)) {
            while (!pending.isEmpty()) {
                String name = pending.remove();
                URL inJobJar = jobJar.findResource(name + ".class");
                URL location = inJobJar != null ? inJobJar : job.getResource(name + ".class");
                if (location == null || isSupplied(name, location)) {
                    continue;
                }
                ClassFile file = read(location);
                if (file.java() > clusterJava) {
                    throw new IOException(refusal(name, location, file.java(), clusterJava));
                }
                // A library is compiled for one version, so the class at its door speaks for the rest.
                if (inJobJar != null || location.getProtocol().equals("file") || named.contains(name)) {
                    file.references().stream().filter(seen::add).forEach(pending::add);
                }
            }
        }
    }

    /** The cluster has its own JDK and Hadoop, and picks its own version from a multi-release jar. */
    private static boolean isSupplied(String name, URL location) {
        return location.getProtocol().equals("jrt")
                || (location.getProtocol().equals("jar") && name.startsWith("org/apache/hadoop/"))
                || location.getPath().contains("!/META-INF/versions/");
    }

    private static ClassFile read(URL location) throws IOException {
        URLConnection connection = location.openConnection();
        // A cached jar would stay open, and be stale once the test has built it again.
        connection.setUseCaches(false);
        try (InputStream in = connection.getInputStream()) {
            return ClassFile.parse(in.readAllBytes());
        }
    }

    private static String refusal(String name, URL location, int java, int clusterJava) {
        return """
                %1$s is compiled for Java %2$d, but the cluster runs Java %3$d.
                Compile it for that: <maven.compiler.release>%3$d</maven.compiler.release> in Maven, or \
                options.release = %3$d in Gradle. If it is part of a library, use a release that supports Java %3$d.
                It was found at %4$s""".formatted(name.replace('/', '.'), java, clusterJava, location);
    }
}
