package io.hadooplab.testcontainers;

import static io.hadooplab.testcontainers.Command.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's example, as a Maven project of its own that knows this module only as an artifact. */
@Docker.Needed
class ConsumerProjectIT {
    private static final String VERSION = System.getProperty("project.version");
    private static final Path EXAMPLE = Path.of("src/test/java/example");

    private static final List<Path> LINKS = new ArrayList<>();

    @TempDir
    static Path repository;

    /** A view of the user's Maven repository, in which only our group differs. Nothing of ours is left in theirs. */
    @BeforeAll
    static void installThisBuild() throws IOException {
        Path real = Path.of(System.getProperty("maven.repository"));
        linkAllBut("io", real, repository);
        linkAllBut("hadooplab", real.resolve("io"), Files.createDirectory(repository.resolve("io")));

        install("hadoop-lab", "pom", CHECKOUT.resolve("pom.xml"));
        install("hadoop-lab-testcontainers", "pom", Path.of("pom.xml"));
        install("hadoop-lab-testcontainers", "jar", Path.of("target/hadoop-lab-testcontainers-" + VERSION + ".jar"));
    }

    /** JUnit would warn of each link that it removes. */
    @AfterAll
    static void unlink() throws IOException {
        for (Path link : LINKS) {
            Files.delete(link);
        }
    }

    @ParameterizedTest
    @CsvSource({"3.5.0, false", "3.5.0, true", "3.3.6, false", "3.3.6, true"})
    void roundTripsAFileAndRunsItsMapperOnYarn(String version, boolean shaded, @TempDir Path project) throws Exception {
        String client = shaded
                ? dependency("hadoop-client-api", version) + dependency("hadoop-client-runtime", version)
                : dependency("hadoop-client", version);
        String pom = Files.readString(Path.of("src/test/resources/consumer-pom.xml"));
        Files.writeString(project.resolve("pom.xml"), pom.replace("<!-- HADOOP CLIENT -->", client));
        copyExample("UpperCaseMapper.java", project.resolve("src/main/java/example"));
        copyExample("UpperCaseTest.java", project.resolve("src/test/java/example"));

        ProcessBuilder maven = Command.in(
                project,
                Path.of(System.getProperty("maven.home"), "bin/mvn"),
                "--batch-mode",
                "-Dmaven.repo.local=" + repository,
                "-DargLine=-XX:TieredStopAtLevel=1",
                "test");
        maven.environment().merge("MAVEN_OPTS", " -XX:TieredStopAtLevel=1", String::concat);
        if (!System.getenv().getOrDefault("MAVEN_MIRROR", "").isEmpty()) {
            maven.command().add("--global-settings=" + CHECKOUT.resolve("docker/maven-settings.xml"));
        }

        assertThat(Command.run(maven)).contains("Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
    }

    private static String dependency(String artifact, String version) {
        return "<dependency><groupId>org.apache.hadoop</groupId><artifactId>" + artifact + "</artifactId><version>"
                + version + "</version></dependency>";
    }

    private static void copyExample(String name, Path folder) throws IOException {
        String source = Files.readString(EXAMPLE.resolve(name)).replace("hadoop-lab:" + VERSION, Docker.IMAGE);
        Files.writeString(Files.createDirectories(folder).resolve(name), source);
    }

    private static void install(String artifact, String type, Path file) throws IOException {
        Path folder = Files.createDirectories(repository.resolve("io/hadooplab/" + artifact + "/" + VERSION));
        Files.copy(file, folder.resolve(artifact + "-" + VERSION + "." + type));
    }

    private static void linkAllBut(String name, Path real, Path view) throws IOException {
        try (Stream<Path> children = Files.list(real)) {
            for (Path child : children.filter(each -> !each.endsWith(name)).toList()) {
                LINKS.add(Files.createSymbolicLink(view.resolve(child.getFileName()), child));
            }
        }
    }
}
