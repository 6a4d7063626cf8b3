package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * The container's one open port. YARN runs whatever it is sent, so the daemons listen on the container's loopback, and
 * the gate leads there only for a caller who knows the secret. It sends a random challenge; the caller answers with a
 * port and an HMAC of both, so the secret never travels.
 *
 * <p>The test copies this class, {@link PortRelay} and {@link Inbox} into the container and runs them there, with only the JDK.
 */
final class Gate {
    static final int PORT = 7800;
    static final String SECRET_VARIABLE = "HADOOP_LAB_SECRET";

    private static final String ALGORITHM = "HmacSHA256";
    private static final int TOKEN_BYTES = 32;
    private static final int PATIENCE_MILLIS = 30_000;

    private final SecretKeySpec key;
    private final SecureRandom random = new SecureRandom();

    Gate(String secret) {
        key = new SecretKeySpec(secret.getBytes(UTF_8), ALGORITHM);
    }

    /** Prints an empty line once it listens. Each argument, {@code FROM:TO}, is a port that needs no secret. */
    public static void main(String[] openPorts) throws IOException, InterruptedException {
        new PortRelay(new InetSocketAddress(PORT), new Gate(System.getenv(SECRET_VARIABLE))::admit);
        for (String open : openPorts) {
            String[] ports = open.split(":", 2);
            new PortRelay(
                    new InetSocketAddress(Integer.parseInt(ports[0])),
                    (client, onward) -> onward.connect(loopback(Integer.parseInt(ports[1]))));
        }
        try (ServerSocket inbox = new ServerSocket(Inbox.PORT, 1, InetAddress.getLoopbackAddress())) {
            System.out.println();
            Inbox.receive(inbox);
        }
        Thread.currentThread().join();
    }

    static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
    }

    /** The caller's side: after this, {@code gate} leads to that port of the container's loopback. */
    void enter(Socket gate, int port) throws IOException {
        byte[] challenge = gate.getInputStream().readNBytes(TOKEN_BYTES);
        gate.getOutputStream()
                .write(ByteBuffer.allocate(Integer.BYTES + TOKEN_BYTES)
                        .putInt(port)
                        .put(proof(challenge, port))
                        .array());
    }

    private void admit(Socket caller, Socket daemon) throws IOException {
        byte[] challenge = new byte[TOKEN_BYTES];
        random.nextBytes(challenge);
        caller.getOutputStream().write(challenge);
        caller.setSoTimeout(PATIENCE_MILLIS);
        DataInputStream answer = new DataInputStream(caller.getInputStream());
        int port = answer.readInt();
        if (!MessageDigest.isEqual(proof(challenge, port), answer.readNBytes(TOKEN_BYTES))) {
            throw new IOException("The caller does not know the secret.");
        }
        caller.setSoTimeout(0);
        daemon.connect(loopback(port));
    }

    private byte[] proof(byte[] challenge, int port) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            mac.update(challenge);
            return mac.doFinal(ByteBuffer.allocate(Integer.BYTES).putInt(port).array());
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("Every JDK has " + ALGORITHM, impossible);
        }
    }
}
