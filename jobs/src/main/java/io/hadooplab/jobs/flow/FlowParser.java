package io.hadooplab.jobs.flow;

import io.hadooplab.jobs.input.Cells;
import io.hadooplab.jobs.input.Line;
import io.hadooplab.jobs.input.Slice;
import io.hadooplab.jobs.input.Verdict;
import io.hadooplab.jobs.input.WholeNumbers;
import java.io.IOException;
import java.util.List;

/**
 * Reads one file's rows. After a GOOD verdict, its two fields hold the row until the next is parsed.
 *
 * <p>A log's middle fields are often blank, so up and down are counted from the end: {@code id phone ... up down
 * status}. A row of four fields is these jobs' own output: {@code phone up down total}.
 */
final class FlowParser {
    private static final int OUTPUT_FIELDS = 4;

    final Slice phone = new Slice();
    final Traffic traffic = new Traffic();

    private final FlowLayout layout;
    private final boolean byName;
    private final Cells cells;
    private final Slice cell = new Slice();

    FlowParser(FlowLayout layout) {
        this.layout = layout;
        this.byName = layout.hasMovedColumns();
        this.cells = new Cells(layout.separator());
    }

    Verdict parse(Line line) throws IOException {
        Verdict verdict = cells.split(line);
        if (verdict == Verdict.GOOD) {
            verdict = byName ? readByName(line) : readByPosition(line);
        }
        boolean ignored = verdict.isMalformed() && (line.isAmongFirst(layout.headerLine()) || layout.isHeader(line));
        return ignored ? Verdict.NOT_DATA : verdict;
    }

    private Verdict readByPosition(Line line) throws IOException {
        int count = cells.filledCount();
        if (count < OUTPUT_FIELDS) {
            return count == 0 ? Verdict.NOT_DATA : Verdict.CUT_OFF;
        }
        if (count == OUTPUT_FIELDS) {
            Verdict verdict = read(0, 1, 2, line);
            if (verdict != Verdict.GOOD) {
                return verdict == Verdict.BAD_COUNT ? Verdict.CUT_OFF : verdict;
            }
            return cells.number(3, line) == traffic.total() ? Verdict.GOOD : Verdict.WRONG_TOTAL;
        }
        return isStatus(count - 1) ? read(1, count - 3, count - 2, line) : Verdict.NO_STATUS;
    }

    private Verdict readByName(Line line) throws IOException {
        List<String> header = layout.header();
        if (cells.filledCount() == 0) {
            return Verdict.NOT_DATA;
        }
        if (cells.count() < header.size() || cells.filledCount() > header.size()) {
            return cells.count() < header.size() ? Verdict.CUT_OFF : Verdict.TOO_MANY_FIELDS;
        }
        if (header.contains("status") && !isStatus(header.indexOf("status"))) {
            return Verdict.NO_STATUS;
        }
        return read(header.indexOf("phone"), header.indexOf("up"), header.indexOf("down"), line);
    }

    private Verdict read(int phoneField, int upField, int downField, Line line) throws IOException {
        if (!cells.get(phoneField, phone).isDigits() && !readFormattedPhone(line)) {
            return Verdict.BAD_PHONE;
        }
        traffic.set(cells.number(upField, line), cells.number(downField, line));
        if (traffic.up == WholeNumbers.INVALID || traffic.down == WholeNumbers.INVALID) {
            return Verdict.BAD_COUNT;
        }
        return traffic.up < 0 || traffic.down < 0 ? Verdict.NEGATIVE_COUNT : Verdict.GOOD;
    }

    /** A spreadsheet takes a phone for a number. 13600002201.0 loses nothing, but 1.36E+10 has lost digits. */
    private boolean readFormattedPhone(Line line) throws IOException {
        line.requireValid(phone);
        long number = WholeNumbers.parse(phone, layout.separator() == ';');
        byte first = phone.bytes()[phone.from()];
        if (number < 0 || first < '1' || first > '9') {
            return false;
        }
        phone.set(Long.toString(number));
        return true;
    }

    private boolean isStatus(int field) {
        long status = WholeNumbers.parse(cells.get(field, cell), false);
        return status >= 100 && status <= 599;
    }
}
