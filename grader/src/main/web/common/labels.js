// Small pieces of wording that both pages use.

import { html, isPresent } from "./dom.js";

const SIGNS = { passed: "✓", settled: "✓", marked: "✓", missing: "–", needs_review: "?", not_marked: "?", grader_error: "!" };

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const points = (score) => (isPresent(score) ? String(Number(score.toFixed(2))) : "–");
export const kindTitle = (kind) => kind.replace("hand_in", "hand-in").replaceAll("_", " ").replace(/\bmpi\b/g, "MPI");

// Once a person has given the score, a verdict that asked for one no longer holds.
export const standing = (result) => (result.settled ? "settled" : result.verdict);

// The sign and the word each tell the verdict without the colour.
export const verdictLabel = (verdict) =>
  html("span", { class: `verdict ${verdict}` }, html("span", { "aria-hidden": "true" }, SIGNS[verdict] ?? "✗"), " ", kindTitle(verdict));

export const scoreLabel = ({ score, maxScore }) =>
  maxScore > 0 && html("span", { class: "score" }, html("b", {}, points(score)), ` / ${points(maxScore)}`);

export const lateLabel = (student) => student.late && html("span", { class: "tag" }, "late");

// What tells two students of one name apart.
export const identifier = (student) => student.id !== student.name && (student.lmsId ?? student.id);

export const remark = (subject, text) => [html("bdi", { class: "subject" }, subject), " · ", text];
