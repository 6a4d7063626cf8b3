package io.hadooplab.testcontainers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;

class ManualTest {
    private static final Pattern SNIPPET = Pattern.compile("(?s)```(?:java|xml)\n(.*?)```");

    @Test
    void eachSnippetIsCodeThatTheTestsRun() throws IOException {
        StringBuilder tested = new StringBuilder();
        for (var file : FileUtils.listFiles(Path.of("src/test").toFile(), new String[] {"java", "xml"}, true)) {
            tested.append(unindented(Files.readString(file.toPath())));
        }
        List<String> snippets = SNIPPET.matcher(Files.readString(Command.CHECKOUT.resolve("docs/testcontainers.md")))
                .results()
                .map(snippet -> unindented(snippet.group(1)))
                .toList();

        assertThat(snippets).isNotEmpty();
        assertThat(snippets).filteredOn(snippet -> tested.indexOf(snippet) < 0).isEmpty();
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(joining("\n"));
    }
}
