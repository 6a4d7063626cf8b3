package io.hadooplab.testcontainers;

import static java.util.Objects.requireNonNull;

import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.Ports;
import com.github.dockerjava.api.model.Ports.Binding;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Hadoop hands its clients further addresses to dial, so a port must have the same number on both sides. Every daemon
 * therefore moves by one random offset, and each port is reached on this machine's loopback under its own number:
 * published there by a local engine, or relayed to a remote one.
 */
final class PortLayout implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    // What clients dial. compose.yaml says what each is for.
    private static final List<Integer> HDFS = List.of(9000, 9870, 9864, 9866, 9867);
    private static final List<Integer> YARN =
            List.of(8032, 8088, 8042, 10020, 19888, 9901, 9902, 9903, 9904, 9905, 9906, 9907, 9908);

    // Clear of a lab on its usual ports, and of Linux's ephemeral range from 32768.
    private static final int MIN_OFFSET = 3000;
    private static final int MAX_OFFSET = 12_800;
    private static final int MAX_DRAWS = 1000;

    /** As Docker Engine, Docker Desktop, Podman and Java word it. */
    private static final Pattern TAKEN =
            Pattern.compile("(?i)address already in use|port is already allocated|ports are not available");

    private final List<Integer> usual;
    private final int offset;
    private final boolean localEngine;
    private final List<PortRelay> relays = new ArrayList<>();

    private PortLayout(boolean yarn, int offset, boolean localEngine) {
        this.usual = yarn ? Stream.concat(HDFS.stream(), YARN.stream()).toList() : HDFS;
        this.offset = offset;
        this.localEngine = localEngine;
    }

    /** Returns a layout whose ports are free at this moment. */
    static PortLayout random(boolean yarn, boolean localEngine) {
        return ThreadLocalRandom.current()
                .ints(MAX_DRAWS, MIN_OFFSET, MAX_OFFSET)
                .mapToObj(offset -> new PortLayout(yarn, offset, localEngine))
                .filter(layout -> layout.ports().stream().allMatch(PortLayout::isFree))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Found no free ports on " + LOOPBACK + "."));
    }

    static boolean isThisMachine(String engineHost) {
        return Set.of("localhost", LOOPBACK).contains(engineHost);
    }

    static boolean isTaken(Throwable failure) {
        return ExceptionUtils.getThrowableList(failure).stream()
                .anyMatch(cause -> TAKEN.matcher(cause.toString()).find());
    }

    int offset() {
        return offset;
    }

    List<Integer> ports() {
        return usual.stream().map(port -> port + offset).toList();
    }

    int inContainer(int port) {
        return usual.contains(port) ? port + offset : port;
    }

    /** Testcontainers would publish on every interface, and YARN runs whatever it is sent. */
    void publish(CreateContainerCmd command) {
        if (localEngine) {
            Ports bindings = requireNonNull(command.getHostConfig()).getPortBindings();
            for (int port : ports()) {
                bindings.getBindings()
                        .put(ExposedPort.tcp(port), new Binding[] {Binding.bindIpAndPort(LOOPBACK, port)});
            }
        }
    }

    void relayTo(String engineHost, IntUnaryOperator mappedPort) throws IOException {
        if (!localEngine) {
            for (int port : ports()) {
                relays.add(new PortRelay(port, new InetSocketAddress(engineHost, mappedPort.applyAsInt(port))));
            }
        }
    }

    @Override
    public void close() {
        relays.forEach(IOUtils::closeQuietly);
        relays.clear();
    }

    private static boolean isFree(int port) {
        try (ServerSocket probe = new ServerSocket()) {
            // With reuse, macOS lets this bind beside another program's wildcard.
            probe.setReuseAddress(false);
            probe.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
