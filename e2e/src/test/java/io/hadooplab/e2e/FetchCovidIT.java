package io.hadooplab.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code make fetch-covid}, against a mirror on loopback. */
class FetchCovidIT {
    private static final String FILE = "date,county,state,fips,cases,deaths\n2020-05-09,Kent,Delaware,10001,81,2";

    @AutoClose
    private Checkout lab;

    private HttpServer mirror;

    @BeforeEach
    void startMirror() throws IOException {
        lab = Checkout.withoutDocker(1400);
        mirror = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        serve("/whole", 200, FILE.length(), FILE);
        serve("/short", 200, FILE.length() + 100, FILE);
        serve("/cut-off", 200, 0, FILE.substring(0, FILE.length() - 3));
        serve("/page", 200, 0, "<html>Sign in</html>");
        serve("/gone", 404, 0, FILE);
        mirror.start();
    }

    @AfterEach
    void stopMirror() {
        mirror.stop(0);
    }

    @Test
    void statesTheTermsAndKeepsOnlyAWholeFile() {
        Path downloads = lab.folder.resolve("datasets/downloaded");
        assertThat(fetch("/short").fails()).contains("Nothing was kept");
        assertThat(downloads).isEmptyDirectory();

        assertThat(fetch("/whole").succeeds()).contains("The New York Times", "non-commercial");

        for (String broken : List.of("/short", "/cut-off", "/page", "/gone")) {
            assertThat(fetch(broken).fails()).contains("Nothing was kept");
            assertThat(downloads.toFile().list()).containsExactly("us-counties.csv");
            assertThat(downloads.resolve("us-counties.csv")).hasContent(FILE);
        }
    }

    private Outcome fetch(String path) {
        return lab.make(
                "fetch-covid", "URL=http://127.0.0.1:" + mirror.getAddress().getPort() + path);
    }

    private void serve(String path, int status, int announcedLength, String body) {
        mirror.createContext(path, exchange -> {
            exchange.sendResponseHeaders(status, announcedLength);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
            exchange.getResponseBody().flush();
            exchange.close();
        });
    }
}
