// Programs that are alike: the list of pairs, and one pair side by side.

import { data, exerciseIndex, studentsById } from "../common/data.js";
import { html } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { identifier } from "../common/labels.js";
import { address } from "../common/place.js";
import { sourceView } from "../result/source.js";

// With --student, the report may lack someone who handed in.
export const similarPairs = data.marking.copies.filter(({ first, second }) => studentsById.has(first.student) && studentsById.has(second.student));

export const pairPlace = ({ exercise, first, second }) => ({ student: first.student, exercise, beside: second.student });

export const pairNames = ({ first, second }) =>
  [html("bdi", {}, studentsById.get(first.student).name), " and ", html("bdi", {}, studentsById.get(second.student).name)];

const pairLink = (pair) =>
  [html("a", { href: address(pairPlace(pair)) }, pairNames(pair)), ` · ${pair.exercise} · ${pair.percent}% alike`];

export const copiesView = () =>
  similarPairs.length > 0 && html("div", { class: "concern copies" },
    html("span", { class: "kind" }, "similar work"),
    shortList("ul", "lines", similarPairs, 4, pairLink));

export const pairAt = ({ student, exercise, beside }) =>
  similarPairs.find((pair) => pair.exercise === exercise && pair.first.student === student && pair.second.student === beside);

export function pairView(pair) {
  const index = exerciseIndex(pair.exercise);
  const side = ({ student: id, lines }) => {
    const student = studentsById.get(id);
    const marks = lines.map((line) => ({ location: line, style: "alike" }));
    return html("section", {},
      html("h4", {}, html("bdi", {}, student.name), " ", html("span", { class: "quiet" }, identifier(student))),
      sourceView(student.results[index].files, marks).node);
  };
  return html("article", { class: "result pair" },
    html("header", {}, html("h3", {}, data.exercises[index].title), html("span", { class: "quiet" }, `${pair.percent}% alike`)),
    html("p", { class: "quiet" },
      "Marked lines have a match in the other program, apart from names, strings, comments and layout. The course's files are left out.",
      " Being alike does not show who copied, or that anyone did, and no grade is changed."),
    html("div", { class: "side-by-side" }, side(pair.first), side(pair.second)));
}
