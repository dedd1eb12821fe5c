package mpigrade.classroom.table;

import static java.util.stream.Collectors.joining;

import java.util.function.UnaryOperator;

/** Ways in which a spreadsheet saves the same table again. */
public enum Saving {
    AS_IT_WAS(text -> text),
    SEMICOLONS(text -> separatedBy(";", text)),
    TABS(text -> separatedBy("\t", text)),
    BYTE_ORDER_MARK(text -> "\uFEFF" + text),
    CRLF(text -> text.replace("\n", "\r\n")),
    CR(text -> text.replace("\n", "\r")),
    EMPTY_ROWS(text -> "\n" + text.replace("\n", "\n,,,\n\n")),
    EMPTY_COLUMNS(text -> text.lines().map(line -> "," + line + ",,\n").collect(joining())),
    TITLE_ROW(text -> "Lab 3,,,\nExported,1 May,by staff\n" + text),
    SEPARATOR_LINE(text -> "\uFEFFsep=;\r\n" + separatedBy(";", text));

    @SuppressWarnings("ImmutableEnumChecker")
    private final UnaryOperator<String> change;

    Saving(UnaryOperator<String> change) {
        this.change = change;
    }

    public String of(String text) {
        return change.apply(text);
    }

    private static String separatedBy(String separator, String text) {
        return text.replaceAll(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)", separator);
    }
}
