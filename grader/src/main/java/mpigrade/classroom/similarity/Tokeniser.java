package mpigrade.classroom.similarity;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.swing.text.Segment;
import mpigrade.model.Language;
import mpigrade.model.Location;
import mpigrade.model.SourceFile;
import org.fife.ui.rsyntaxtextarea.Token;
import org.fife.ui.rsyntaxtextarea.TokenMaker;
import org.fife.ui.rsyntaxtextarea.TokenTypes;
import org.fife.ui.rsyntaxtextarea.modes.CPlusPlusTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.FortranTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.JavaTokenMaker;
import org.fife.ui.rsyntaxtextarea.modes.PythonTokenMaker;

/**
 * Cuts a source into tokens, without its comments, strings and layout. RSyntaxTextArea's scanners are made for an
 * editor, so they tell keywords from names in all five languages, and also read a program that does not build.
 */
final class Tokeniser {
    /** The rest of a longer line is not read: a scanner's time grows with the square of a line's length. */
    private static final int LONGEST_LINE = 20_000;

    private static final Set<String> LAYOUT = Set.of("{", "}", ";", "\\");
    private static final Set<Integer> STRINGS = Set.of(
            TokenTypes.LITERAL_STRING_DOUBLE_QUOTE,
            TokenTypes.LITERAL_CHAR,
            TokenTypes.ERROR_STRING_DOUBLE,
            TokenTypes.ERROR_CHAR);
    /** A library function's name counts too: "sum" and "time" are good names for variables. */
    private static final Set<Integer> NAMES =
            Set.of(TokenTypes.IDENTIFIER, TokenTypes.FUNCTION, TokenTypes.ERROR_IDENTIFIER);

    private Tokeniser() {}

    /** A header is read as C++. */
    static List<CodeToken> read(SourceFile file) {
        Language language = Language.ofFile(file.path()).orElse(Language.CPP);
        TokenMaker scanner = scanner(language);
        List<CodeToken> tokens = new ArrayList<>();
        String[] lines = (language == Language.FORTRAN ? plainFortran(file) : file.text()).split("\n", -1);
        // The type of a line's last token tells the scanner whether a comment or a string is still open.
        int lastType = TokenTypes.NULL;
        for (int index = 0; index < lines.length; index++) {
            Location location = new Location(file.path(), index + 1);
            Segment line = new Segment(lines[index].toCharArray(), 0, Math.min(lines[index].length(), LONGEST_LINE));
            for (Token token = scanner.getTokenList(line, lastType, 0); token != null; token = token.getNextToken()) {
                lastType = token.getType();
                if (isCode(token)) {
                    tokens.add(new CodeToken(token.getLexeme(), isRenamable(token), location));
                }
            }
        }
        return tokens;
    }

    private static TokenMaker scanner(Language language) {
        return switch (language) {
            case C, CPP -> new CPlusPlusTokenMaker();
            case JAVA -> new JavaTokenMaker();
            case PYTHON -> new PythonTokenMaker();
            case FORTRAN -> new FortranTokenMaker();
        };
    }

    /**
     * In one letter case, and without the "&" that continues a line. The scanner takes a "C" in the first column for a
     * comment, so free-form lines are moved off that column.
     */
    private static String plainFortran(SourceFile file) {
        String text = file.text().toUpperCase(Locale.ROOT).replace('&', ' ');
        return file.path().matches("(?is).*\\.f(90|95|03|08)") ? text.indent(1) : text;
    }

    private static boolean isCode(Token token) {
        return token.isPaintable()
                && !token.isCommentOrWhitespace()
                && !STRINGS.contains(token.getType())
                && !LAYOUT.contains(token.getLexeme());
    }

    private static boolean isRenamable(Token token) {
        return NAMES.contains(token.getType())
                && Character.isJavaIdentifierStart(token.charAt(0))
                && !token.getLexeme().startsWith("MPI_");
    }
}
