// Finds students by any part of a name or an id, and by whole words of what happened to their programs.

import { data } from "../common/data.js";
import { isPresent, visible } from "../common/dom.js";
import { standing } from "../common/labels.js";

// Letters that Unicode does not take apart into a plain letter and an accent.
const PLAIN_LETTERS = { ł: "l", ø: "o", đ: "d", ð: "d", ħ: "h", ı: "i", ŧ: "t", ß: "ss", æ: "ae", œ: "oe", þ: "th", "’": "'" };

const folded = (text) =>
  visible(text).normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^ -~]/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);

const searchWords = (text) => folded(text).split(/[\s_]+/);

// Every failed run counts, since the mistakes do: a program may be wrong at 1 rank and deadlock at more.
function keywords(result) {
  const failed = result.runs.filter((run) => run.verdict !== "passed" && isPresent(run.score));
  const errors = failed.flatMap((run) => run.findings).filter((finding) => finding.severity === "error");
  return [standing(result), result.overridden ? "override" : "", ...failed.map((run) => run.verdict), ...errors.map((error) => error.kind)];
}

const searchIndex = data.students.map((student) => ({
  student,
  names: folded([student.name, student.id, student.lmsId ?? ""].join("\n")),
  keywords: [...new Set(searchWords([
    student.late ? "late" : "",
    student.items.some((item) => !isPresent(item.score)) ? "not marked" : "",
    ...student.results.flatMap(keywords),
  ].join(" ")))],
}));

// A keyword may be cut short, as "dead" is, unless that much is part of a name: "Tim" does not find every timeout.
function matcherFor(word) {
  const isName = searchIndex.some((entry) => entry.names.includes(word));
  return (entry) => entry.names.includes(word) || entry.keywords.some((keyword) => (isName ? keyword === word : keyword.startsWith(word)));
}

export function findStudents(query) {
  const matchers = searchWords(query).map(matcherFor);
  return searchIndex.filter((entry) => matchers.every((matches) => matches(entry))).map((entry) => entry.student);
}
