package io.hadooplab.cli;

import java.util.function.Consumer;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The machine's own Chromium, headless and able to reach only localhost. */
public final class Chromium {
    private Chromium() {}

    public static ChromeDriver start(Consumer<ChromeOptions> adjustments) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium", "chromium-browser", "google-chrome")
                        .toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--disable-component-update")
                .addArguments("--disable-background-networking", "--disable-sync", "--no-first-run")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        adjustments.accept(options);
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Programs.require("chromedriver").toFile())
                        .build(),
                options);
    }
}
