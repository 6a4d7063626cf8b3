package io.hadooplab.jobs;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The jobs written plainly, for clean rows without a header, with no Hadoop and none of the product's code. */
final class Reference {
    private static final Comparator<String> BY_CODE_POINT =
            comparing(text -> text.codePoints().toArray(), Arrays::compare);

    private record Report(String date, String county, String state, long cases, long deaths) {}

    private Reference() {}

    static String covid(List<String> rows, boolean sum) {
        List<Report> reports = rows.stream()
                .map(row -> row.split(",", -1))
                .map(cells -> new Report(
                        cells[0],
                        cells[1],
                        cells[2],
                        Long.parseLong(cells[4]),
                        cells[5].isEmpty() ? -1 : Long.parseLong(cells[5])))
                .toList();
        List<Report> results = new ArrayList<>();
        for (List<Report> county : reports.stream()
                .collect(groupingBy(report -> List.of(report.state, report.county)))
                .values()) {
            Report last = county.stream()
                    .max(comparing(Report::date).thenComparing(Report::cases).thenComparing(Report::deaths))
                    .orElseThrow();
            boolean stateGoesOn = reports.stream()
                    .anyMatch(other -> other.state.equals(last.state) && other.date.compareTo(last.date) > 0);
            if (sum) {
                long cases = county.stream().mapToLong(Report::cases).sum();
                long deaths = county.stream()
                        .mapToLong(Report::deaths)
                        .filter(count -> count >= 0)
                        .reduce(Long::sum)
                        .orElse(-1);
                results.add(new Report("", last.county, last.state, cases, deaths));
            } else if (!last.county.equals("Unknown") || !stateGoesOn) {
                results.add(last);
            }
        }
        return results.stream()
                .sorted(comparing(Report::state, BY_CODE_POINT)
                        .thenComparing(report -> -report.cases)
                        .thenComparing(Report::county, BY_CODE_POINT))
                .map(report -> report.state + "\t" + report.county + "\t" + report.cases + "\t"
                        + (report.deaths < 0 ? "" : report.deaths) + "\n")
                .collect(joining());
    }

    static String wordcount(List<String> rows) {
        Map<String, Long> counts = new TreeMap<>(BY_CODE_POINT);
        for (String word : String.join(" ", rows).split("\\p{IsWhite_Space}+", -1)) {
            counts.merge(word, 1L, Long::sum);
        }
        counts.remove("");
        return counts.entrySet().stream()
                .map(count -> count.getKey() + "\t" + count.getValue() + "\n")
                .collect(joining());
    }

    static String flow(List<String> rows, boolean ranked) {
        Map<String, Long> up = new TreeMap<>();
        Map<String, Long> total = new TreeMap<>();
        for (String row : rows) {
            String[] fields = row.split("\t+", -1);
            long sent = Long.parseLong(fields[fields.length - 3]);
            up.merge(fields[1], sent, Long::sum);
            total.merge(fields[1], sent + Long.parseLong(fields[fields.length - 2]), Long::sum);
        }
        List<String> phones = new ArrayList<>(up.keySet());
        if (ranked) {
            phones.sort(comparing((String phone) -> -total.get(phone)).thenComparing(up::get));
        }
        return phones.stream()
                .map(phone -> phone + "\t" + up.get(phone) + "\t" + (total.get(phone) - up.get(phone)) + "\t"
                        + total.get(phone) + "\n")
                .collect(joining());
    }
}
