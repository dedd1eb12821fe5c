// What belongs to no one result: the notices, and how the report was made.

import { data } from "./data.js";
import { byId, fill, html } from "./dom.js";
import { shortList } from "./folding.js";
import { kindTitle, points, remark } from "./labels.js";

export const noticesView = () =>
  html("div", { class: "notices" }, Object.entries(data.notices).map(([kind, notices]) =>
    html("div", { class: "concern" },
      html("span", { class: "kind" }, kindTitle(kind)),
      shortList("ul", "lines", notices, 2, ({ subject, message }) => remark(subject, message)))));

export function showProvenance() {
  const { grader, versions, isolation, launch, command, startedAt, seconds } = data.provenance;
  const facts = [
    ["Command", html("code", {}, command.join(" "))],
    ["Started", `${startedAt}, and took ${points(seconds)} s`],
    ["Grader", grader],
    ["Isolation", isolation],
    ["Launch", launch],
    ["Tools", Object.entries(versions).map((tool) => tool.join(" ")).join(" · ")],
  ];
  fill(byId("provenance"), facts.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}
