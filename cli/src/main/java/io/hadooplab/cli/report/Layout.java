package io.hadooplab.cli.report;

import java.util.List;

/**
 * The columns of a job's result: first the text ones, then the numbers.
 *
 * @param name which view of the page shows it
 * @param rankedBy which of the numbers decides the rows that the report keeps
 */
public record Layout(String name, List<String> texts, List<String> numbers, int rankedBy, int rowsKept) {
    public static final Layout COUNTIES =
            new Layout("COUNTIES", List.of("State", "County"), List.of("Cases", "Deaths"), 0, 5_000);
    public static final Layout WORDS = new Layout("WORDS", List.of("Word"), List.of("Count"), 0, 1_000);
    public static final Layout PHONES =
            new Layout("PHONES", List.of("Phone"), List.of("Up", "Down", "Total"), 2, 1_000);
}
