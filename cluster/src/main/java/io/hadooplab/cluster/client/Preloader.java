package io.hadooplab.cluster.client;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;

/** Loads the classes that submit and follow a job, on a core that the driver leaves idle. */
public final class Preloader implements Runnable {
    /** In the order of their use. {@code make-class-archive} writes it, so only the image has one. */
    private static final Path LIST = Path.of(System.getenv().getOrDefault("HADOOP_HOME", ""), "lib", "client.classes");

    @Override
    public void run() {
        try {
            for (String name : Files.exists(LIST) ? Files.readAllLines(LIST) : List.<String>of()) {
                load(name);
            }
        } catch (IOException | TransformerException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static void load(String name) throws TransformerException {
        ClassLoader loader = Preloader.class.getClassLoader();
        try {
            // Other classes may read settings as they are initialized, and a program can still change those.
            Class<?> loaded = Class.forName(name, name.contains(".proto.") || name.contains(".thirdparty."), loader);
            // Asking for a member links the class.
            var unused = loaded.getDeclaredConstructors();
            if (loaded.isInterface() && name.endsWith("ProtocolPB")) {
                var unusedProxy =
                        Proxy.newProxyInstance(loader, new Class<?>[] {loaded}, (proxy, method, values) -> null);
            } else if (loaded == TransformerFactory.class) {
                TransformerFactory.newDefaultInstance()
                        .newTransformer()
                        .transform(new DOMSource(), new StreamResult(OutputStream.nullOutputStream()));
            }
        } catch (ClassNotFoundException | LinkageError optional) {
            // The list also has classes that the JVM generated, and some whose members need a library that is absent.
        }
    }
}
