package io.hadooplab.testcontainers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BytecodeCheckTest {
    @TempDir
    Path folder;

    private final Configuration job = new Configuration(false);

    static class Named {
        Object constants() {
            return List.of(1L << 40, 0.1, 0.1f, "text", (Runnable) () -> {}, new Helper());
        }
    }

    static class Helper {}

    @Test
    void readsTheVersionAndTheReferencesPastEveryKindOfConstant() throws IOException {
        ClassFile file = ClassFile.parse(bytesFor(25, Named.class));

        assertThat(file.java()).isEqualTo(25);
        assertThat(file.references())
                .contains("java/util/List", "io/hadooplab/testcontainers/BytecodeCheckTest$Helper");
    }

    @Test
    void refusesAClassOfAFolderThatASettingNames() throws IOException {
        Path file = folder.resolve(fileOf(Named.class));
        Files.createDirectories(file.getParent());
        Files.write(file, bytesFor(21, Named.class));
        job.set("mapreduce.input.multipleinputs.dir.mappers", "/in;" + Named.class.getName() + ",/other;Other");

        try (URLClassLoader classes =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, null)) {
            job.setClassLoader(classes);

            assertThatThrownBy(() -> BytecodeCheck.check(job, 17))
                    .hasMessageContaining("Named is compiled for Java 21");
            assertThatCode(() -> BytecodeCheck.check(job, 21)).doesNotThrowAnyException();
        }
    }

    @Test
    void refusesANewerClassOnlyIfTheJobUsesIt() throws IOException {
        job.set(MRJobConfig.JAR, jarFor(21, Helper.class, folder));
        assertThatCode(() -> BytecodeCheck.check(job, 17)).doesNotThrowAnyException();

        job.set(MRJobConfig.MAP_CLASS_ATTR, Named.class.getName());
        assertThatThrownBy(() -> BytecodeCheck.check(job, 17)).hasMessageContaining("Helper is compiled for Java 21");
    }

    /** Returns a jar in which {@code type} claims to need the given Java release. */
    static String jarFor(int java, Class<?> type, Path folder) throws IOException {
        Path jar = folder.resolve("newer.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(fileOf(type)));
            out.write(bytesFor(java, type));
        }
        return jar.toString();
    }

    private static byte[] bytesFor(int java, Class<?> type) throws IOException {
        try (InputStream in = type.getClassLoader().getResourceAsStream(fileOf(type))) {
            byte[] bytes = in.readAllBytes();
            bytes[7] = (byte) (44 + java);
            return bytes;
        }
    }

    private static String fileOf(Class<?> type) {
        return type.getName().replace('.', '/') + ".class";
    }
}
