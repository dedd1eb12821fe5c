package mpigrade.util;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PrintableTest {
    @Test
    void showsEscapesAndOverrides() {
        assertThat(Printable.of("\033[2J a\rb \u009B \u202Ec \uD800"))
                .isEqualTo("<U+001B>[2J a<U+000D>b <U+009B> <U+202E>c <U+D800>");
    }

    @Test
    void leavesNamesInAnyScript() {
        String names = "Žofie 李 \u0639\u200C\u0644 😀";
        assertThat(Printable.line(names)).isEqualTo(names);
    }

    @Test
    void keepsLineEndsOnlyInText() {
        assertThat(Printable.of("a\r\n\tb\n")).isEqualTo("a\n\tb\n");
        assertThat(Printable.line("a\nb")).isEqualTo("a<U+000A>b");
    }

    @Property(seed = "1", tries = 200)
    void leavesNoControlCharacterAndNothingMoreToDo(@ForAll String text) {
        String shown = Printable.line(text);
        assertThat(shown.chars()).noneMatch(Character::isISOControl);
        assertThat(Printable.line(shown)).isEqualTo(shown);
    }
}
