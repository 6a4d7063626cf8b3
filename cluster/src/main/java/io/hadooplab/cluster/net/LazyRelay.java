package io.hadooplab.cluster.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.function.IntSupplier;
import org.apache.hadoop.util.Daemon;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds a loopback port for a server that starts only when the first client comes. */
public final class LazyRelay {
    private static final Logger LOG = LoggerFactory.getLogger(LazyRelay.class);

    private LazyRelay() {}

    /**
     * Returns the port to advertise.
     *
     * @param server starts the real server on loopback and returns its port
     */
    public static int open(IntSupplier server) throws IOException {
        ServerSocket listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
        new Daemon(() -> serve(listener, server)).start();
        return listener.getLocalPort();
    }

    private static void serve(ServerSocket listener, IntSupplier server) {
        try (listener) {
            Socket client = listener.accept();
            int port = server.getAsInt();
            while (true) {
                Socket upstream = new Socket(listener.getInetAddress(), port);
                copy(client, upstream);
                copy(upstream, client);
                client = listener.accept();
            }
        } catch (IOException | RuntimeException failure) {
            LOG.warn("Port {} is no longer served", listener.getLocalPort(), failure);
        }
    }

    private static void copy(Socket from, Socket to) {
        new Daemon(() -> {
                    try (to) {
                        from.getInputStream().transferTo(to.getOutputStream());
                    } catch (IOException hungUp) {
                        LOG.debug("A relayed connection ended", hungUp);
                    }
                })
                .start();
    }
}
