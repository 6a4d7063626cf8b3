package io.hadooplab.cli.report;

import java.util.List;

/** The columns of a job's result: first the text ones, then the numbers. */
public enum Layout {
    COUNTIES(List.of("State", "County"), List.of("Cases", "Deaths"), 0, 5_000),
    WORDS(List.of("Word"), List.of("Count"), 0, 1_000),
    PHONES(List.of("Phone"), List.of("Up", "Down", "Total"), 2, 1_000);

    private final List<String> texts;
    private final List<String> numbers;
    private final int rankedBy;
    private final int rowsKept;

    Layout(List<String> texts, List<String> numbers, int rankedBy, int rowsKept) {
        this.texts = texts;
        this.numbers = numbers;
        this.rankedBy = rankedBy;
        this.rowsKept = rowsKept;
    }

    List<String> texts() {
        return texts;
    }

    List<String> numbers() {
        return numbers;
    }

    /** Which of the numbers decides the rows that the report keeps. */
    int rankedBy() {
        return rankedBy;
    }

    int rowsKept() {
        return rowsKept;
    }
}
