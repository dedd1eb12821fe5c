// Why batch would refuse a draft. Saying so at once spares the marker a round trip.

import { exerciseIndex } from "../common/data.js";
import { points } from "../common/labels.js";
import { addsRow, allDrafts, draftsFor, targetOf } from "./drafts.js";
import { cellOf, givesScore, parseScore, rowOf, rowsReplacedBy } from "./rows.js";

function scoreProblem(draft) {
  const { form, amount } = parseScore(draft.score);
  const { maxScore } = targetOf(draft);
  if (!form) return "Write the points to give, such as 7.5; a deduction, such as -2 or -20%; or a bonus, such as +2.";
  if (amount > (form === "percent" ? 100 : maxScore)) return `This is worth only ${points(maxScore)} points.`;
  if (form !== "give") return null;
  if (draft.exercise === "") return "The total cannot be given outright. Write a deduction or a bonus, or give an exercise's score.";
  if (draftsFor(draft.student, draft.exercise).some((other) => other.slot < draft.slot && givesScore(other))) return "Another row gives the score.";
  const general = rowsReplacedBy(draft).find((row) => cellOf(row, "exercise") === "*");
  return general && `Line ${general.line} of the overrides file gives this student's score for every exercise. Change it there.`;
}

function reasonProblem(draft) {
  const { reason } = rowOf(draft);
  const isItem = draft.exercise !== "" && exerciseIndex(draft.exercise) < 0;
  if (reason === "" && isItem && givesScore(draft)) return null;
  return /^[\d.,%\s]*$/.test(reason) && "Give the reason in words; the student will read it.";
}

export const problemWith = (draft) => addsRow(draft) && ((draft.score.trim() && scoreProblem(draft)) || reasonProblem(draft));

export const readyDrafts = () => allDrafts().filter((draft) => !problemWith(draft));
