// Starts a student's own page. What to mend first leads and is open; the other exercises are folded below it.

import { noticesView, showProvenance } from "./common/about.js";
import { data } from "./common/data.js";
import { byId, fill, html } from "./common/dom.js";
import { disclosure } from "./common/folding.js";
import { lateLabel, scoreLabel, standing } from "./common/labels.js";
import { copyOf, printWith } from "./common/paper.js";
import { currentPlace, deadLink } from "./common/place.js";
import { totalView } from "./result/marking.js";
import { otherFilesView, resultBody, resultHeading } from "./result/result.js";

const [student] = data.students;

const lostPoints = (result) => result.maxScore - (result.score ?? 0);

// A program that fails comes before one that is yet to be written, and within each, the one with most to gain.
const urgency = (result) => ({ missing: 1, settled: 2, passed: 3 })[standing(result)] ?? 0;
const inOrder = data.exercises
  .map((exercise, index) => ({ exercise, result: student.results[index] }))
  .sort((one, other) => urgency(one.result) - urgency(other.result) || lostPoints(other.result) - lostPoints(one.result));
const toMend = inOrder.filter(({ result }) => urgency(result) <= 1);

function leadView() {
  if (toMend.length === 0) return html("p", { class: "lead" }, "✓ There is nothing to mend.");
  const others = toMend.length > 1 &&
    html("span", { class: "caption" }, `${toMend.length} of the ${inOrder.length} exercises need work, and are listed first.`);
  return html("p", { class: "lead" }, html("b", {}, "Mend first: "), toMend[0].exercise.title, others);
}

function exercisesView() {
  const place = currentPlace();
  const linked = inOrder.find(({ exercise }) => exercise.id === place.exercise);
  const opened = linked ?? toMend[0] ?? (inOrder.length === 1 && inOrder[0]);
  const exerciseView = (entry) =>
    disclosure(`result${entry === linked ? " linked" : ""}`, resultHeading(entry.exercise, entry.result),
      () => resultBody(entry.result, entry === linked ? place : { exercise: entry.exercise.id }), entry === opened);
  return [
    place.exercise && !linked && deadLink("the exercise ", html("q", {}, place.exercise)),
    inOrder.length > 1 && leadView(),
    noticesView(),
    totalView(student),
    html("div", {}, inOrder.map(exerciseView)),
    otherFilesView(student),
  ];
}

function showExercises() {
  fill(byId("results"), exercisesView()).querySelector(".linked")?.scrollIntoView();
}

fill(byId("name"), html("bdi", {}, student.name));
fill(byId("total"), lateLabel(student), " ", scoreLabel(student));
showProvenance();
showExercises();
addEventListener("hashchange", showExercises);
printWith(() => [copyOf(".masthead"), exercisesView()]);
