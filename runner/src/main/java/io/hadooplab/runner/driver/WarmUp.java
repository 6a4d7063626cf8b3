package io.hadooplab.runner.driver;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.slf4j.LoggerFactory;

/** Short steps that a JVM takes while it waits for its work. None changes HDFS, YARN or what a program can see. */
public final class WarmUp {
    /** The classes that {@code hadoop jar} loads to run a job. Only the image has this list. */
    private static final String CLIENT_CLASSES = "lib/client.classes";

    public interface Step {
        void take() throws Exception;
    }

    private final List<Step> steps = new ArrayList<>();

    public WarmUp then(Step step) {
        steps.add(step);
        return this;
    }

    public WarmUp thenLoadClient() throws IOException {
        Path list = Path.of(System.getenv().getOrDefault("HADOOP_HOME", ""), CLIENT_CLASSES);
        if (Files.exists(list)) {
            Files.readAllLines(list).forEach(name -> steps.add(() -> load(name)));
        }
        return this;
    }

    public void until(BooleanSupplier wanted) {
        for (Step step : steps) {
            if (wanted.getAsBoolean()) {
                return;
            }
            try {
                step.take();
            } catch (Exception | LinkageError failure) {
                // If it matters, the work itself will meet it and explain it.
                LoggerFactory.getLogger(WarmUp.class).debug("A step failed", failure);
            }
        }
    }

    /** Other classes may read settings as they are initialized, and a program can still change those. */
    private static void load(String name) throws ClassNotFoundException {
        boolean readsNoSettings = name.contains(".proto.") || name.contains(".thirdparty.");
        // Asking for a member links the class.
        var unused = Class.forName(name, readsNoSettings, WarmUp.class.getClassLoader())
                .getDeclaredConstructors();
    }
}
