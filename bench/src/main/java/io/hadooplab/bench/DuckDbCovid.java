package io.hadooplab.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** The covid job in DuckDB, for a clean file with one row for each county and date: {@code DuckDbCovid INPUT OUTPUT}. */
public final class DuckDbCovid {
    private DuckDbCovid() {}

    public static void main(String[] arguments) throws IOException, SQLException {
        Path part = Files.createDirectories(Path.of(arguments[1])).resolve("part-0");
        try (Connection duckDb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckDb.createStatement()) {
            statement.execute("""
                    COPY (
                      SELECT state, county, cases, deaths
                      FROM (
                        SELECT state, county, max(date) AS latest,
                               arg_max(cases, date) AS cases, arg_max_null(deaths, date) AS deaths
                        FROM read_csv(%s, header = true, auto_detect = false, columns = {
                          date: DATE, county: VARCHAR, state: VARCHAR, fips: VARCHAR, cases: BIGINT, deaths: BIGINT})
                        GROUP BY state, county)
                      QUALIFY county <> 'Unknown' OR latest = max(latest) OVER (PARTITION BY state)
                      ORDER BY state, cases DESC, county
                    ) TO %s (FORMAT csv, DELIMITER '\t', HEADER false)
                    """.formatted(literal(arguments[0]), literal(part.toString())));
        }
    }

    private static String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }
}
