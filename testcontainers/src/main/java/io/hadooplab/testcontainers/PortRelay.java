package io.hadooplab.testcontainers;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes a port of a remote Docker engine answer on this machine's loopback. */
final class PortRelay implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(PortRelay.class);

    private final ServerSocket listener;
    private final InetSocketAddress target;
    private final Thread acceptor;

    PortRelay(int port, InetSocketAddress target) throws IOException {
        this.listener = new ServerSocket(port, 0, InetAddress.getLoopbackAddress());
        this.target = target;
        this.acceptor = inBackground(this::acceptAll);
    }

    /** The port stays bound until the thread that accepts on it has woken. */
    @Override
    public void close() throws IOException {
        listener.close();
        try {
            acceptor.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void acceptAll() throws IOException {
        while (true) {
            Socket client = listener.accept();
            inBackground(() -> serve(client));
        }
    }

    private void serve(Socket client) throws IOException {
        try (client;
                Socket server = new Socket()) {
            server.connect(target);
            // Hadoop's calls are small, and each would otherwise wait for an acknowledgement.
            client.setTcpNoDelay(true);
            server.setTcpNoDelay(true);
            inBackground(() -> {
                try {
                    client.getInputStream().transferTo(server.getOutputStream());
                } finally {
                    server.shutdownOutput();
                }
            });
            server.getInputStream().transferTo(client.getOutputStream());
        }
    }

    private static Thread inBackground(SocketWork work) {
        Thread thread = new Thread(
                () -> {
                    try {
                        work.run();
                    } catch (IOException ended) {
                        LOG.debug("A relayed socket was closed", ended);
                    }
                },
                "hadoop-lab-relay");
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private interface SocketWork {
        void run() throws IOException;
    }
}
