// One student's result for one exercise: its runs, and beside the chosen run, the source.

import { fill, html, isPresent } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { plural, remark, scoreLabel, standing, verdictLabel } from "../common/labels.js";
import { isOnPaper } from "../common/paper.js";
import { deadLink, rewriteAddress } from "../common/place.js";
import { markingView } from "./marking.js";
import { findingsView, runView, sourceMarks } from "./run.js";
import { sourceView } from "./source.js";

// A run's part of the address.
const runPlace = (run) => ({ ranks: run.ranks, run: run.number > 1 ? run.number : undefined });

const runTitle = (run, result) => [
  plural(run.ranks, "rank"),
  result.runs.some((other) => other !== run && other.ranks === run.ranks) && `, run ${run.number}`,
];

function runButton(run, result, click) {
  const settled = result.settled && !isPresent(run.score);
  return html("button", { class: "choice", click },
    html("span", {}, html("b", {}, runTitle(run, result)), run.hidden && " (hidden)", run.forSpeed && " (speed)", " ", scoreLabel(run)),
    verdictLabel(settled ? "settled" : run.verdict));
}

const withheldRun = (verdict) => html("div", { class: "choice withheld" }, html("span", {}, "Hidden case"), verdictLabel(verdict));

// Paper has no buttons to press, so it also gets what the other runs found.
const otherRunsView = (result, chosen) =>
  result.runs.filter((run) => run !== chosen && run.ran && run.findings.length > 0).map((run) =>
    html("section", {}, html("h4", {}, "With ", runTitle(run, result)), findingsView(run)));

export const resultHeading = (exercise, result) => [
  html("h3", {}, exercise.title),
  html("span", { class: "quiet" }, exercise.id, result.language && ` · ${result.language}`),
  html("span", { class: "outcome" }, verdictLabel(standing(result)), scoreLabel(result)),
];

// "place" is the address of this result, with or without a run. Choosing a run writes it into the address.
export function resultBody(result, place) {
  const asked = result.runs.find((run) => run.ranks === Number(place.ranks) && run.number === Number(place.run ?? 1));
  const complaint = place.ranks && !asked && deadLink(place.run ? `run ${place.run}` : "a run", ` with ${place.ranks} ranks`);
  const body = html("div", { class: "result-body" });
  const buttons = result.runs.map((run) => runButton(run, result, () => {
    rewriteAddress({ ...place, ...runPlace(run) });
    if (complaint) complaint.remove();
    show(run);
  }));

  function show(chosen) {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", result.runs[index] === chosen));
    const source = sourceView(result.files, chosen ? sourceMarks(chosen) : []);
    fill(body,
      chosen && runView(chosen, result.runs, source.showLine),
      isOnPaper() && otherRunsView(result, chosen),
      result.files.length > 0 && source.node);
  }

  show(asked ?? result.runs[result.opensAt]);
  return html("div", { class: "result-parts" },
    complaint,
    markingView(result),
    result.ran && html("div", { class: "choices runs", role: "group", "aria-label": "Runs" }, buttons, result.withheld.map(withheldRun)),
    body);
}

export function otherFilesView({ otherFiles }) {
  return otherFiles.length > 0 && html("section", { class: "other-files" },
    html("h4", {}, "Files not graded"),
    shortList("ul", "lines", otherFiles, 8, ({ path, reason }) => remark(path, reason)));
}
