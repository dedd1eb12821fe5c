// One run: its findings, its pictures and its output, and the lines of the source that they point at.

import { data } from "../common/data.js";
import { html } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { messagesFigure } from "../pictures/messages.js";
import { speedUpFigure } from "../pictures/speed.js";
import { timelineFigure } from "../pictures/timeline.js";
import { waitsFigure } from "../pictures/waits.js";
import { findingView } from "./findings.js";

function outputView(output) {
  const printed = ({ rank, stdout, stderr }) => [
    html("span", { class: "printer" }, `rank ${rank}`),
    html("div", {},
      stdout && html("pre", {}, stdout),
      stderr && html("pre", { class: "stderr" }, html("span", { class: "tag" }, "stderr"), " ", stderr)),
  ];
  return html("section", {},
    html("h4", {}, "Output"),
    output.length > 0 ? shortList("ul", "output", output, 16, printed) : html("p", { class: "quiet" }, "No rank printed anything."));
}

export const findingsView = (run, showLine) =>
  run.findings.length > 0 && shortList("ul", "findings", run.findings, 5, (finding) => findingView(finding, showLine));

export function runView(run, allRuns, showLine) {
  const picture = data.pictures[run.picture];
  return html("div", { class: "run" },
    findingsView(run, showLine),
    picture.waits.length > 0 && waitsFigure(run.ranks, picture, showLine),
    speedUpFigure(allRuns),
    run.timing?.longestPath.length > 0 && timelineFigure(run.timing),
    picture.messages.length + picture.collectives.length > 0 && messagesFigure(run.ranks, picture),
    run.ran && outputView(data.outputs[run.output]),
    run.repeat && html("section", {}, html("h4", {}, "Run it again"), html("pre", { class: "command" }, run.repeat)));
}

export const sourceMarks = (run) => [
  ...run.findings.map(({ location: line, severity, message }) => ({ location: line, style: severity, title: message })),
  ...data.pictures[run.picture].waitingLines.map(({ location: line, text }) => ({ location: line, style: "error", label: text })),
];
