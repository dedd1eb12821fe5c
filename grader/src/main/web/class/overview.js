// What needs a person's attention, and the commonest mistakes. Java has already grouped and ordered both.

import { noticesView } from "../common/about.js";
import { data, studentsById } from "../common/data.js";
import { byId, fill, html } from "../common/dom.js";
import { disclosure, shortList } from "../common/folding.js";
import { kindTitle, plural } from "../common/labels.js";
import { address } from "../common/place.js";
import { whenDraftsChange } from "../deciding/drafts.js";
import { savingView } from "../deciding/saving.js";
import { waitingView } from "../deciding/waiting.js";
import { findingView } from "../result/findings.js";
import { copiesView } from "./copies.js";

const names = (links, few, withExercise) =>
  shortList("ul", "names", links, few, (link) =>
    html("a", { href: address(link), title: link.student },
      html("bdi", {}, studentsById.get(link.student).name),
      withExercise && link.exercise && html("span", { class: "quiet" }, ` · ${link.exercise}`)));

const concernRow = ({ kind, message, who }) =>
  html("div", { class: `concern ${kind.toLowerCase()}` },
    html("span", { class: "kind" }, kindTitle(kind.toLowerCase())),
    html("div", {}, names(who, 4, true), message !== "" && html("p", {}, message)));

export function attentionView() {
  const late = data.concerns.filter((concern) => concern.kind === "LATE");
  const pressing = data.concerns.filter((concern) => concern.kind !== "LATE");
  return html("div", {},
    waitingView(),
    pressing.length > 0 && shortList("ul", "pressing", pressing, 4, concernRow),
    copiesView(),
    noticesView(),
    late.map(concernRow));
}

let attentionIsOutdated = true;

export function refreshAttention() {
  if (!attentionIsOutdated) return;
  attentionIsOutdated = false;
  fill(byId("concerns"), attentionView());
  fill(byId("saving"), savingView());
}

// In a large class, drawing it at each keystroke would slow the typing. So it waits while a result covers it.
export function startAttention() {
  refreshAttention();
  whenDraftsChange(() => {
    attentionIsOutdated = true;
    if (!byId("detail").open) refreshAttention();
  });
}

function mistakeRow({ exercise, subject, example, who }) {
  const summary = [
    html("b", { class: "count" }, plural(who.length, "student")),
    html("meter", { max: data.mistakes[0].who.length, value: who.length, "aria-hidden": "true" }),
    html("span", { class: "quiet" }, exercise),
    html("span", { class: "what" }, html("b", {}, kindTitle(example.kind)), subject && ` · ${subject}`),
  ];
  return disclosure(undefined, summary, () =>
    html("div", { class: "mistake" },
      names(who, 30, false),
      html("p", { class: "caption" }, "For example:"),
      findingView({ ...example, location: null })));
}

export const mistakesView = () =>
  data.mistakes.length > 0
    ? shortList("ol", "mistakes", data.mistakes, 8, mistakeRow)
    : html("p", { class: "quiet" }, "No graded program has a mistake.");
