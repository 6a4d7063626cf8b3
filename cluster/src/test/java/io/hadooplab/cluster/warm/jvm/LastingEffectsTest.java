package io.hadooplab.cluster.warm.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.ServerSocket;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.junit.jupiter.api.Test;

class LastingEffectsTest {
    static class Textbook {
        static int own;

        public static void main(String[] arguments) {
            Configuration.addDefaultResource("only-on-the-client.xml");
        }

        void run(Job job, Text text) throws IOException {
            own = Math.addExact(own, 1);
            text.set("word");
            System.setProperty("hadoop.home.dir", "/");
            FileInputFormat.addInputPath(job, new Path("input"));
        }
    }

    static class StaticSetter {
        void run() {
            Configuration.addDefaultResource("mine.xml");
        }
    }

    static class Listener {
        ServerSocket run() throws IOException {
            return new ServerSocket();
        }
    }

    static class Intruder {
        void run(java.lang.reflect.Field field) {
            field.setAccessible(true);
        }
    }

    @Test
    void anOrdinaryJobHasNone() throws IOException {
        assertThat(find(Textbook.class)).isEmpty();
    }

    @Test
    void whatReachesBeyondTheTaskIsNamed() throws IOException {
        assertThat(find(StaticSetter.class)).hasValue("org.apache.hadoop.conf.Configuration.addDefaultResource");
        assertThat(find(Listener.class)).hasValue("java.net.ServerSocket.<init>");
        assertThat(find(Intruder.class)).hasValue("java.lang.reflect.Field.setAccessible");
    }

    @Test
    void aClassThatIsNotInitializedHasRunOnlyIfItsInitializerFailed() throws IOException {
        assertThat(find(Listener.class, false)).isEmpty();
        assertThat(find(FailingInitializer.class, false)).hasValue("java.io.File.deleteOnExit");
    }

    static final class FailingInitializer {
        static final int NUMBER = read();

        private FailingInitializer() {}

        private static int read() {
            new File("left").deleteOnExit();
            return Integer.parseInt("none");
        }
    }

    private static Optional<String> find(Class<?> type) throws IOException {
        return find(type, true);
    }

    private static Optional<String> find(Class<?> type, boolean initialized) throws IOException {
        try (InputStream code = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            return LastingEffects.find(code, initialized, name -> !name.startsWith(LastingEffectsTest.class.getName()));
        }
    }
}
