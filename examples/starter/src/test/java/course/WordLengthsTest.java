package course;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.util.ToolRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the whole job inside this JVM, so a breakpoint in the mapper or reducer is hit. */
class WordLengthsTest {
    @Test
    void countsTheWordsOfEachLength(@TempDir Path folder) throws Exception {
        Path input = Files.writeString(folder.resolve("input.txt"), "to be or not\nto be\n");
        Path output = folder.resolve("output");

        int exitCode = ToolRunner.run(new WordLengths(), new String[] {input.toString(), output.toString()});

        assertEquals(0, exitCode);
        assertEquals(List.of("2\t5", "3\t1"), Files.readAllLines(output.resolve("part-r-00000")));
    }
}
