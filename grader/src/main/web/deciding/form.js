// Where the marker picks a file, or enters a score or a comment. Every keystroke is kept as a draft.

import { data } from "../common/data.js";
import { fill, html, isPresent, upTo } from "../common/dom.js";
import { disclosure } from "../common/folding.js";
import { points, remark } from "../common/labels.js";
import { sourceView } from "../result/source.js";
import { blankDraft, draftsFor, isBlank, isStale, keepDraft } from "./drafts.js";
import { problemWith } from "./problems.js";
import { rowsReplacedBy } from "./rows.js";
import { questionsFor } from "./waiting.js";

function draftStatus(draft) {
  if (isBlank(draft)) return null;
  const problem = problemWith(draft);
  if (problem) return html("span", { class: "problem" }, problem);
  return ["✓ Ready to save.", rowsReplacedBy(draft).map((row) => ` It replaces what line ${row.line} of the overrides file decided.`)];
}

// Candidates are often two versions of one program. Equal lines have equal numbers in the page's data.
function differingLines(file, candidates) {
  const linesOf = ({ sha256 }) => data.sources.files[sha256];
  const everyFilesLines = candidates.filter(linesOf).map((candidate) => new Set(linesOf(candidate)));
  const differs = (line) => data.sources.lines[line].trim() !== "" && everyFilesLines.some((lines) => !lines.has(line));
  return (linesOf(file) ?? []).flatMap((line, index) => (differs(line) ? { location: { file: file.path, line: index + 1 }, style: "differs" } : []));
}

function candidatesView(candidates, draft, change) {
  const option = (path, ...label) =>
    html("label", { class: "pick" },
      html("input", { type: "radio", name: "file", checked: draft.file === path && "", change: () => change({ file: path }) }), label);
  const candidate = (file) => html("div", { class: "candidate" },
    file.gradable ? option(file.path, "Grade ", html("bdi", {}, file.path)) : html("p", { class: "pick" }, remark(file.path, "cannot be graded")),
    file.sha256 && sourceView([file], differingLines(file, candidates)).node);
  return [
    html("div", { class: "side-by-side" }, candidates.map(candidate)),
    candidates.length > 1 && html("p", { class: "caption" }, "A line is marked if one of the other files lacks it."),
    option("", "Choose no file"),
  ];
}

const confirmation = (draft, change) =>
  html("label", { class: "pick" },
    html("input", { type: "checkbox", checked: draft.confirms && "", change: ({ target }) => change({ confirms: target.checked }) }),
    "The earlier decision still holds for this hand-in");

function draftRow(draft, title, candidates = []) {
  const status = html("p", { class: "status caption", role: "status" }, draftStatus(draft));
  const change = (cells) => {
    keepDraft(Object.assign(draft, cells));
    fill(status, draftStatus(draft));
  };
  const field = (tag, name, label, placeholder) => {
    const node = html(tag, { name, placeholder, autocomplete: "off", input: () => change({ [name]: node.value }) });
    node.value = draft[name];
    return html("label", {}, html("span", { class: "caption" }, label), node);
  };
  return html("div", { class: "draft" },
    candidates.length > 0 && candidatesView(candidates, draft, change),
    draft.slot === 0 && isStale(draft) && confirmation(draft, change),
    html("div", { class: "fields" },
      field("input", "score", title, draft.exercise === "" ? "-2, -20% or +2" : "7.5, -2, -20% or +2"),
      field("textarea", "reason", "Reason or comment, which the student reads")),
    status);
}

// The drafts for one exercise, item or whole hand-in. Only the first can choose a file.
function draftRows(student, exercise, title, candidates) {
  const typed = draftsFor(student.id, exercise);
  const draftAt = (slot) => typed.find((draft) => draft.slot === slot) ?? blankDraft({ student: student.id, exercise, slot });
  const rowAt = (slot) => draftRow(draftAt(slot), title, slot === 0 ? candidates : []);
  const rows = html("div", {}, upTo(Math.max(0, ...typed.map((draft) => draft.slot)) + 1).map(rowAt));
  const addRow = () => rows.appendChild(rowAt(rows.children.length)).querySelector("input").focus();
  return html("div", { class: "drafts", "data-for": exercise }, rows, html("button", { class: "link", click: addRow }, "Add a row"));
}

// Open from the start where something waits, or has been typed.
function decisionPanel(title, student, subjects, render) {
  const waits = questionsFor(student.id).some((question) => subjects.includes(question.subject));
  const typed = subjects.some((subject) => draftsFor(student.id, subject).length > 0);
  return disclosure(`decide${waits ? " waits-for-marker" : ""}`, title, () => html("div", {}, render()), waits || typed);
}

export const decisionForm = (student, exercise, result) =>
  decisionPanel("Decide on this exercise", student, [exercise.id], () => [
    !isPresent(result.score) && result.candidates.length > 0 && html("p", {}, questionsFor(student.id).find(({ subject }) => subject === exercise.id)?.message),
    draftRows(student, exercise.id, `Score, of ${points(result.maxScore)}`, result.candidates),
  ]);

// A row on the whole hand-in must name its assignment, and only an assignment has items.
export const handInForm = (student) =>
  isPresent(data.assignment) && decisionPanel("Mark the hand-in as a whole", student, ["", ...student.items.map((item) => item.id)], () => [
    student.items.map((item) => draftRows(student, item.id, `${item.title}, of ${points(item.maxScore)}`)),
    draftRows(student, "", "Change to the total"),
  ]);
