package mpigrade.intake;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mpigrade.intake.ExerciseMatch.Unresolved;
import mpigrade.intake.HandIn.Skipped;
import mpigrade.intake.source.Source;
import mpigrade.model.Finding;
import mpigrade.model.Language;
import mpigrade.model.Verdict;

/** What is said when an exercise has no program to run. */
record Unmatched(WantedFile clues) {
    private static final int MOST_LISTED = 20;

    Unresolved several(List<Candidate> candidates) {
        return review(
                "several_files",
                "More than one file may be " + clues.exercise() + ": " + paths(candidates) + ".",
                true);
    }

    Unresolved contested(Candidate candidate) {
        String message = candidate.path() + " is named like " + clues.exercise() + ", but its text looks like "
                + String.join(" or ", candidate.guess().byText()) + ".";
        return review("unclear_file", message, true);
    }

    Unresolved unclear(List<Candidate> candidates, boolean handedIn) {
        String message = "No file is clearly " + clues.exercise() + ", but it may be " + paths(candidates) + ".";
        return review("unclear_file", message, handedIn);
    }

    Unresolved hidden(List<Skipped> entries) {
        String list = list(entries.stream().map(entry -> entry.path() + " (" + entry.reason() + ")"));
        return review(
                "unread_file", "No file was found for " + clues.exercise() + ", but it may be in " + list + ".", false);
    }

    Unresolved doubtful(String doubt, boolean handedIn) {
        Finding finding = Finding.error("unclear_hand_in", doubt);
        return new Unresolved(Verdict.NEEDS_REVIEW, finding, handedIn);
    }

    Unresolved badChoice(String path, HandIn handIn) {
        String message = "The file chosen for " + clues.exercise() + ", " + path + ", is not a program in the hand-in. "
                + contents(handIn);
        Finding finding =
                Finding.error("chosen_file_absent", message).withHint("Correct the path in the overrides file.");
        return new Unresolved(Verdict.NEEDS_REVIEW, finding, true);
    }

    Unresolved defective(Source source, Source.Defect defect) {
        if (defect.unread()) {
            return review("unread_file", source.path() + " was not read: " + defect.reason() + ".", true);
        }
        Finding finding = Finding.error("unusable_file", source.path() + " cannot be built: " + defect.reason() + ".")
                .withHint("Hand in the program's source, saved as UTF-8 text.");
        return new Unresolved(Verdict.COMPILE_ERROR, finding, true);
    }

    Unresolved wrongLanguage(Source source) {
        String allowed =
                clues.languages().stream().sorted().map(Language::title).collect(Collectors.joining(" or "));
        String message = source.path() + " is in " + source.language().title() + ", but " + clues.exercise()
                + " must be written in " + allowed + ".";
        return new Unresolved(Verdict.MISSING, Finding.error("language_not_allowed", message), true);
    }

    Unresolved missing(HandIn handIn) {
        Finding finding = Finding.error(
                        "no_file", "No file was found for " + clues.exercise() + ". " + contents(handIn))
                .withHint("Name the file after the exercise, such as " + fileName() + ".");
        return new Unresolved(Verdict.MISSING, finding, false);
    }

    private Unresolved review(String kind, String message, boolean handedIn) {
        String hint = "Hand in one source file for it, named such as " + fileName()
                + ". An instructor can choose the file in the overrides file.";
        return new Unresolved(Verdict.NEEDS_REVIEW, Finding.error(kind, message).withHint(hint), handedIn);
    }

    private String fileName() {
        Language language = clues.languages().stream().sorted().findFirst().orElse(Language.C);
        return clues.skeletons().stream()
                .filter(skeleton -> Language.ofFile(skeleton.path()).equals(Optional.of(language)))
                .map(skeleton -> skeleton.name())
                .findFirst()
                .orElse(clues.exercise() + "." + language.extensions().get(0));
    }

    static String contents(HandIn handIn) {
        String files = list(Stream.concat(
                        handIn.files().keySet().stream(),
                        handIn.skipped().stream().map(Skipped::path))
                .distinct());
        return files.isEmpty() ? "There are no files." : "The files are: " + files + ".";
    }

    static String paths(List<Candidate> candidates) {
        return list(candidates.stream().map(Candidate::path));
    }

    private static String list(Stream<String> items) {
        List<String> all = items.toList();
        return all.size() <= MOST_LISTED
                ? String.join(", ", all)
                : String.join(", ", all.subList(0, MOST_LISTED)) + " and " + (all.size() - MOST_LISTED) + " more";
    }
}
