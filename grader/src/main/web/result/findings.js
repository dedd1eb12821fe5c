// One finding: what happened, expected against printed, and what to try.

import { html, isPresent } from "../common/dom.js";
import { kindTitle } from "../common/labels.js";
import { hasPixelMap, pixelMap } from "../pictures/pixels.js";
import { lineButton } from "./source.js";

// Splitting by this leaves numbers and words at the odd indexes, and what stands between them at the even ones.
const WORD = /([-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?|[\p{L}_]+)/iu;

const wordsOf = (text) => text.split(WORD).filter((_, index) => index % 2 === 1);
const sameWord = (one, other = "") =>
  one.toLowerCase() === other.toLowerCase() || parseFloat(one) === parseFloat(other);

// Marks the words that differ. As in grading, spacing, case and the way a number is written make no difference.
function markWords(text, otherText) {
  const words = wordsOf(text);
  const others = wordsOf(otherText);
  const differs = (index, shift) => !sameWord(words[index], others[index + shift]);
  // Where one text is longer, what follows the first difference is lined up from the end.
  const surplus = others.length - words.length;
  const first = words.findIndex((_, index) => differs(index, 0));
  const isMarked = (index) => first >= 0 && index >= first && (index + surplus < first || differs(index, surplus));
  return text.split(WORD).map((part, index) =>
    index % 2 === 1 && isMarked((index - 1) / 2) ? html("mark", {}, part) : part);
}

// Marks what lies between the start and the end that the two texts share.
function markCharacters(text, otherText) {
  const sharedStart = (one, other) => [...one, null].findIndex((character, index) => character !== other[index]);
  const [characters, others] = [[...text], [...otherText]];
  const start = sharedStart(characters, others);
  const end = characters.length - sharedStart(characters.slice(start).reverse(), others.slice(start).reverse());
  const part = (from, to) => characters.slice(from, to).join("");
  return [part(0, start), end > start && html("mark", {}, part(start, end)), part(end)];
}

// Where all the words agree, the text was compared exactly, and differs in a sign, a space or a letter's case.
function markDifference(text, otherText) {
  const [words, others] = [wordsOf(text), wordsOf(otherText)];
  const wordsAgree = words.length === others.length && words.every((word, index) => sameWord(word, others[index]));
  return (wordsAgree ? markCharacters : markWords)(text, otherText);
}

// With these kinds, "actual" quotes the program. With the others it may be the grader's own account.
const QUOTES_OUTPUT = ["wrong_value", "missing_line", "unexpected_line", "contradiction"];

function comparison({ kind, expected, actual }) {
  const isOutput = QUOTES_OUTPUT.includes(kind) || kind === "output_differs";
  const side = (name, text, other) => isPresent(text) && [
    html("dt", {}, name),
    html("dd", { class: name.toLowerCase() }, isOutput && isPresent(other) ? markDifference(text, other) : text),
  ];
  return isPresent(expected ?? actual) &&
    html("dl", { class: "comparison" },
      side("Expected", expected, actual),
      side(QUOTES_OUTPUT.includes(kind) ? "Printed" : "Found", actual, expected));
}

export function findingView(finding, showLine) {
  const { kind, severity, message, hint, location: line } = finding;
  // Further lines are a compiler's or a runtime's report, laid out in columns.
  const [sentence, ...quoted] = message.split("\n");
  return html("div", { class: `finding ${severity}` },
    html("p", { class: "finding-head" },
      html("span", { class: "kind" }, severity === "note" && "note · ", kindTitle(kind)),
      line && lineButton(line, showLine)),
    html("p", { class: "message" }, sentence),
    quoted.length > 0 && html("pre", { class: "quoted" }, quoted.join("\n")),
    hasPixelMap(finding) ? pixelMap(finding.actual) : comparison(finding),
    hint && html("p", { class: "hint" }, html("b", {}, "Hint "), hint));
}
