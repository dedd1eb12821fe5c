// The window above the class's page. It shows what the address names: one student's result, or two programs that are alike.

import { data, exerciseIndex, studentsById } from "../common/data.js";
import { byId, fill, html, isPresent } from "../common/dom.js";
import { identifier, lateLabel, scoreLabel, standing, verdictLabel } from "../common/labels.js";
import { isOnPaper } from "../common/paper.js";
import { address, currentPlace, deadLink, rewriteAddress } from "../common/place.js";
import { decisionForm, handInForm } from "../deciding/form.js";
import { nextDecision } from "../deciding/waiting.js";
import { totalView } from "../result/marking.js";
import { otherFilesView, resultBody, resultHeading } from "../result/result.js";
import { pairAt, pairNames, pairPlace, pairView, similarPairs } from "./copies.js";
import { listedStudents } from "./grid.js";
import { refreshAttention } from "./overview.js";

const dialog = byId("detail");

// Opening the window is one step in the history, and moving about in it is none. So Back closes it, and Close goes back.
function closeDetail() {
  if (history.state?.overClass) return history.back();
  history.replaceState(null, "", "#");
  showDetail();
}

function moveTo(place) {
  rewriteAddress(place);
  showDetail();
}

// With no exercise named, the one that most wants a look.
function firstExercise(student) {
  const wanting = [(result) => !isPresent(result.score), (result) => result.verdict !== "passed", () => true];
  return data.exercises[wanting.map((test) => student.results.findIndex(test)).find((index) => index >= 0)]?.id;
}

// Buttons to the neighbours of "item" in a list, such as the students in the grid's order.
function stepButtons(list, item, placeOf) {
  return [["Previous", -1], ["Next", 1]].map(([label, offset]) => {
    const neighbour = list.includes(item) && list[list.indexOf(item) + offset];
    return html("button", { id: label.toLowerCase(), disabled: !neighbour && "", click: () => moveTo(placeOf(neighbour)) }, label);
  });
}

// After the last decision it closes the window, which uncovers the button that saves them.
function nextDecisionButton(place) {
  const click = () => (nextDecision(place) ? moveTo(nextDecision(place)) : closeDetail());
  return data.waiting.length > 0 && html("button", { id: "next-decision", click }, "Next decision");
}

const detailHeader = (title, subtitle, steps) =>
  html("header", { class: "detail-head" },
    html("h2", { id: "detail-name" }, title),
    html("p", { class: "quiet" }, subtitle),
    !isOnPaper() && html("div", { class: "actions" }, steps, html("button", { id: "close", click: closeDetail }, "Close")));

const detailBody = (...content) => html("div", { class: !isOnPaper() && "detail-body", tabindex: -1 }, content);

function exerciseTabs(student, current) {
  const tab = ({ id }, index) => {
    const place = { student: student.id, exercise: id };
    const click = (event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      moveTo(place);
    };
    return html("a", { href: address(place), "aria-current": id === current && "true", click }, id, verdictLabel(standing(student.results[index])));
  };
  return html("nav", { class: "exercises", "aria-label": "Exercises" }, data.exercises.map(tab));
}

function studentDetail(student, place) {
  const id = place.exercise ?? firstExercise(student);
  const [exercise, result] = [data.exercises[exerciseIndex(id)], student.results[exerciseIndex(id)]];
  const steps = stepButtons(listedStudents(), student, (other) => ({ student: other.id, exercise: id }));
  const subtitle = [identifier(student), " ", lateLabel(student), " ", scoreLabel(student)];
  return [
    detailHeader(html("bdi", {}, student.name), subtitle, [nextDecisionButton({ student: student.id, exercise: id }), steps]),
    !isOnPaper() && exerciseTabs(student, id),
    detailBody(
      place.beside && deadLink("a pair with ", html("q", {}, place.beside)),
      totalView(student),
      !isOnPaper() && handInForm(student),
      exercise
        ? html("article", { class: "result" },
          html("header", {}, resultHeading(exercise, result)),
          !isOnPaper() && decisionForm(student, exercise, result),
          resultBody(result, { ...place, exercise: id }))
        : deadLink("the exercise ", html("q", {}, id)),
      otherFilesView(student)),
  ];
}

// Nothing, if the address names no student of this class.
export function detailView() {
  const place = currentPlace();
  const pair = pairAt(place);
  if (pair) return [detailHeader(pairNames(pair), "similar work", stepButtons(similarPairs, pair, pairPlace)), detailBody(pairView(pair))];
  return studentsById.has(place.student) && studentDetail(studentsById.get(place.student), place);
}

function showDetail() {
  const view = detailView();
  const { student } = currentPlace();
  fill(byId("complaint"), !view && student && deadLink("the student ", html("q", {}, student)));
  if (!view) {
    refreshAttention();
    return dialog.close();
  }
  const focused = dialog.open && document.activeElement.id;
  fill(dialog, view);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  // Stepping from student to student keeps the focus on the button that did it.
  ((focused && dialog.querySelector(`#${focused}:enabled`)) || dialog.querySelector(".detail-body")).focus();
}

export function startDetail() {
  dialog.addEventListener("cancel", closeDetail);
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && closeDetail());
  addEventListener("hashchange", ({ oldURL }) => {
    if (new URL(oldURL).hash === "") history.replaceState({ overClass: true }, "");
    showDetail();
  });
  showDetail();
}
