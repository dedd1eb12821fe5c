// The decisions that wait, student by student. Java has found them; a draft that is ready answers one.

import { data, exerciseIndex, studentsById } from "../common/data.js";
import { html } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { kindTitle, plural } from "../common/labels.js";
import { address } from "../common/place.js";
import { draftsFor } from "./drafts.js";
import { problemWith } from "./problems.js";
import { givesScore } from "./rows.js";

export const questionsFor = (student) => data.waiting.find((entry) => entry.student === student)?.questions ?? [];

// A comment, or a deduction from no score, settles nothing.
const isAnswered = (student, { subject }) =>
  draftsFor(student, subject).some((draft) => (draft.file || draft.confirms || givesScore(draft)) && !problemWith(draft));

// Items and the whole hand-in are marked above whichever exercise is open.
export const placeOfSubject = (student, subject) => ({ student, exercise: exerciseIndex(subject) < 0 ? undefined : subject });

function questionRow(student, question) {
  const answered = isAnswered(student, question);
  return html("li", {},
    html("a", { href: address(placeOfSubject(student, question.subject)) }, question.subject), " ",
    html("span", { class: `kind ${answered ? "answered" : ""}` }, answered ? "✓ decided here" : kindTitle(question.kind.toLowerCase())), " ",
    question.message);
}

const studentQuestions = ({ student, questions }) =>
  html("div", { class: "concern" },
    html("a", { class: "who", href: address({ student }), title: student }, html("bdi", {}, studentsById.get(student).name)),
    html("ul", { class: "questions" }, questions.map((question) => questionRow(student, question))));

const openQuestions = () =>
  data.waiting.flatMap(({ student, questions }) =>
    questions.filter((question) => !isAnswered(student, question)).map(({ subject }) => ({ student, subject })));

export function waitingView() {
  if (data.waiting.length === 0) {
    const allGraded = data.concerns.every((concern) => concern.kind === "LATE");
    return allGraded && html("p", { class: "all-clear" }, "✓ Every result is a grade, and none waits for a decision.");
  }
  const open = openQuestions();
  const students = plural(new Set(open.map(({ student }) => student)).size, "student");
  return html("div", { id: "waiting" },
    html("p", { class: "tally" }, open.length === 0
      ? "Every decision is made. Save them, and grade again."
      : `${plural(open.length, "decision")} ${open.length === 1 ? "waits" : "wait"}, for ${students}.`),
    shortList("ul", "pressing", data.waiting, 5, studentQuestions));
}

// The place of the next open question after the one on view, going round the class.
export function nextDecision({ student, exercise }) {
  const order = (id) => data.waiting.findIndex((entry) => entry.student === id);
  const places = openQuestions().map((open) => placeOfSubject(open.student, open.subject))
    .filter((place) => place.student !== student || (place.exercise && place.exercise !== exercise));
  const comesLater = (place) =>
    (place.student === student ? exerciseIndex(place.exercise) > exerciseIndex(exercise) : order(place.student) > order(student));
  return places.find(comesLater) ?? places[0];
}
