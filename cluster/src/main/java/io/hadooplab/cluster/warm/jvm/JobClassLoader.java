package io.hadooplab.cluster.warm.jvm;

import io.hadooplab.cluster.internals.Internals;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One container's copy of a job's classes, and so of their statics. Hadoop's come first, as on a class path. */
final class JobClassLoader extends URLClassLoader {
    static {
        registerAsParallelCapable();
    }

    private final Queue<Class<?>> loaded = new ConcurrentLinkedQueue<>();

    JobClassLoader(List<String> classPath) throws IOException {
        super(new URL[0], JobClassLoader.class.getClassLoader());
        for (String entry : classPath) {
            addURL(new File(entry).getCanonicalFile().toURI().toURL());
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Class<?> found = super.findClass(name);
        loaded.add(found);
        return found;
    }

    /** Returns something that the classes in use may have done to the JVM as a whole. */
    Optional<String> doubt() {
        for (Class<?> type : loaded) {
            String name = type.getName();
            try (InputStream code = getResourceAsStream(fileOf(name))) {
                Optional<String> call = LastingEffects.find(code, isInitialized(type), this::isShared);
                if (call.isPresent()) {
                    return Optional.of(name + " uses " + call.get());
                }
            } catch (IOException | RuntimeException unreadable) {
                return Optional.of(name + " cannot be read");
            }
        }
        return Optional.empty();
    }

    private static boolean isInitialized(Class<?> type) {
        return !(Boolean) Internals.IS_UNINITIALIZED.call(Internals.UNSAFE.call(null), type);
    }

    private boolean isShared(String className) {
        return getParent().getResource(fileOf(className)) != null;
    }

    private static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }
}
