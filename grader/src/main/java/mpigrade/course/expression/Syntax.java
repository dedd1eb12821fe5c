package mpigrade.course.expression;

import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.jexl3.JexlException;
import org.apache.commons.jexl3.JexlFeatures;
import org.apache.commons.jexl3.JexlInfo;
import org.apache.commons.jexl3.parser.ASTJexlLambda;
import org.apache.commons.jexl3.parser.JexlNode;
import org.apache.commons.jexl3.parser.Parser;

/**
 * Parses with JEXL. Every word gets a prefix first, so that "size" and "new" are plain names, and none of JEXL's
 * statements can be written.
 */
final class Syntax {
    private static final String PREFIX = "_";
    private static final Set<String> KEYWORDS = Set.of("true", "false", "and", "or", "not");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_]\\w*");
    private static final Pattern TOKEN = Pattern.compile("'[^']*'|\"[^\"]*\"|\\b" + NAME + "|//|/\\*|[?:#`$@\\\\{}~]");
    private static final JexlFeatures FEATURES = JexlFeatures.createNone()
            .lambda(true)
            .thinArrow(true)
            .localVar(true)
            .structuredLiteral(true)
            .arrayReferenceExpr(true)
            .methodCall(true)
            .namespaceIdentifier(true);

    private Syntax() {}

    static boolean isName(String word) {
        return NAME.matcher(word).matches() && !KEYWORDS.contains(word);
    }

    /** The author's spelling of a name in the tree. */
    static String name(String parsed) {
        return parsed.startsWith(PREFIX) ? parsed.substring(PREFIX.length()) : parsed;
    }

    static JexlNode parse(String source) {
        String escaped = TOKEN.matcher(source).replaceAll(token -> Matcher.quoteReplacement(escape(token)));
        JexlNode script;
        try {
            script = new Parser(";").parse(new JexlInfo("", 1, 1), FEATURES, escaped, null);
        } catch (JexlException e) {
            String advice = source.matches("(?s).*[^=!<>]=[^=].*")
                    ? "To compare, write ==."
                    : "Look for a missing bracket, comma or operator.";
            throw new ExpressionException(
                    "The expression cannot be read near '" + name(e.getDetail()) + "'. " + advice);
        }
        if (script instanceof ASTJexlLambda) {
            return script;
        }
        if (script.jjtGetNumChildren() != 1) {
            throw new ExpressionException("Write one expression here.");
        }
        return script.jjtGetChild(0);
    }

    private static String escape(MatchResult match) {
        String token = match.group();
        if (isName(token)) {
            return PREFIX + token;
        }
        return switch (token) {
            // Without spaces, JEXL reads a:f(x) as a call in a namespace, and a?[1] as an index.
            case "?", ":" -> " " + token + " ";
            // JEXL would take the rest for a comment.
            case "//" ->
                throw new ExpressionException("There is no operator //. To divide and round down, write div(a, b).");
            case "/*", "#", "`", "$", "@", "\\", "{", "}", "~" ->
                throw new ExpressionException("'" + token + "' has no meaning in an expression.");
            default -> token;
        };
    }
}
