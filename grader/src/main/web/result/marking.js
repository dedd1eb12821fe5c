// What people and deadlines added to the grader's scores.

import { html, isPresent } from "../common/dom.js";
import { points, scoreLabel } from "../common/labels.js";

const signed = (amount) => `${amount < 0 ? "−" : "+"}${points(Math.abs(amount))}`;

function noteTitle({ kind, points: amount, percent }) {
  if (!isPresent(amount)) return kind;
  if (kind === "score") return `score ${points(amount)}`;
  return [`${kind} ${signed(amount)}`, isPresent(percent) && ` (${points(percent)}%)`];
}

const notesView = (notes = []) =>
  notes.length > 0 && html("ul", { class: "marker-notes" }, notes.map((note) =>
    html("li", {}, html("b", {}, noteTitle(note)), note.reason && [" ", html("q", {}, note.reason)])));

const staleLabel = ({ stale }) => stale && html("strong", {}, " Stale: the source has changed since.");

export function markingView({ override }) {
  if (!override) return null;
  const { file, score, computedScore, reason, notes } = override;
  const computed = isPresent(computedScore) ? `computed ${points(computedScore)}` : "computed no score";
  return html("div", { class: "override" },
    html("b", {}, "Marker "),
    isPresent(score) && `A person gave ${points(score)}; the grader ${computed}. `,
    file && ["A person chose the file ", html("bdi", {}, file), ". "],
    staleLabel(override),
    notesView(notes) || html("q", {}, reason));
}

const itemView = (item) =>
  html("div", { class: "item" },
    html("b", {}, item.title), " ", scoreLabel(item), !isPresent(item.score) && " not marked yet", staleLabel(item),
    notesView(item.notes.filter((note) => note.kind !== "score" || note.reason)));

// What counts in a student's total besides the exercises.
export const totalView = ({ items, notes, lateness }) =>
  (items.length + notes.length > 0 || isPresent(lateness)) && html("div", { class: "whole" },
    items.map(itemView),
    notesView(notes),
    lateness && html("p", { class: "lateness" }, html("b", {}, "Deadline "), lateness.explanation));
