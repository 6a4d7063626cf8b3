package io.hadooplab.testcontainers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * Takes one delivery of files, behind the {@link Gate} and in its JVM. Docker could copy them too, but its client turns
 * every byte into a log message unless the test has set up logging.
 */
final class Inbox {
    static final int PORT = 7801;

    private static final int BUFFER_BYTES = 64 * 1024;
    private static final String RECEIPT = "delivered";

    private Inbox() {}

    /** Copies each value, a file of this machine, to its key, an absolute path in the container. */
    static void send(Map<String, Path> files, Socket inbox) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(inbox.getOutputStream(), BUFFER_BYTES));
        zip.setLevel(Deflater.NO_COMPRESSION);
        for (var file : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey()));
            Files.copy(file.getValue(), zip);
        }
        zip.finish();
        zip.flush();
        inbox.shutdownOutput();
        String answer = new String(inbox.getInputStream().readAllBytes(), UTF_8);
        if (!answer.equals(RECEIPT)) {
            throw new IOException("The container did not take the test's files. " + answer);
        }
    }

    static void receive(ServerSocket inbox) throws IOException {
        try (Socket sender = inbox.accept()) {
            InputStream delivery = new BufferedInputStream(sender.getInputStream(), BUFFER_BYTES);
            String answer = RECEIPT;
            try {
                unpack(new ZipInputStream(delivery));
            } catch (IOException failure) {
                answer = failure.toString();
            }
            // The sender listens only once it has sent everything.
            delivery.transferTo(OutputStream.nullOutputStream());
            sender.getOutputStream().write(answer.getBytes(UTF_8));
        }
    }

    private static void unpack(ZipInputStream zip) throws IOException {
        for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
            Path file = Path.of(entry.getName());
            Files.createDirectories(file.resolveSibling(""));
            Files.copy(zip, file);
        }
    }
}
