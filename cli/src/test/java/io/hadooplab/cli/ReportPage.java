package io.hadooplab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.logging.Level;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** For tests that open a report in Chromium. None may log an error or ask for another file. */
abstract class ReportPage {
    static ChromeDriver browser;

    final Lab lab;

    ReportPage(Path folder) {
        lab = new Lab(folder);
    }

    @BeforeAll
    static void startBrowser() {
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.ALL);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        browser = Chromium.start(options -> options.setCapability(ChromeOptions.LOGGING_PREFS, logs));
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @AfterEach
    void sawNoErrorAndNoRequest() {
        assertThat(browser.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        assertThat(browser.manage().logs().get(LogType.PERFORMANCE).getAll())
                .extracting(LogEntry::getMessage)
                .filteredOn(event -> event.contains("\"Network.requestWillBeSent\""))
                .isNotEmpty()
                .allMatch(event -> event.matches(".*\"url\":\"(file:[^\"]*/_report.html|data:,)\".*"));
    }

    /** The cells of the rows found. */
    static List<String> search(String text) {
        WebElement input = browser.findElement(By.tagName("input"));
        input.clear();
        input.sendKeys(text);
        return texts("input + .scroll td");
    }

    void open() {
        browser.manage().window().setSize(new Dimension(1280, 900));
        browser.get(lab.folder().resolve("out/_report.html").toUri().toString());
    }

    static String tile(String label) {
        return browser.findElement(By.xpath("//*[@id='tiles']//p[.='" + label + "']/../b"))
                .getText();
    }

    static String counter(String label) {
        return browser.findElement(By.xpath("//details//td[.='" + label + "']/../td[2]"))
                .getDomProperty("textContent");
    }

    static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }
}
