// Saves the drafts as an overrides file, and says what to run next.

import { data, studentsById } from "../common/data.js";
import { html } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { plural } from "../common/labels.js";
import { address } from "../common/place.js";
import { allDrafts, blankDraft, draftsSurviveReload, keepDraft } from "./drafts.js";
import { problemWith, readyDrafts } from "./problems.js";
import { isInFile, overridesFile, overridesText } from "./rows.js";
import { placeOfSubject } from "./waiting.js";

// A browser saves a second "overrides.csv" under another name, and the command would then take the older one.
function downloadName(text) {
  const hash = [...text].reduce((sum, character) => (Math.imul(sum, 31) + character.codePointAt(0)) >>> 0, 0);
  return `overrides-${hash.toString(36)}.csv`;
}

function download(text) {
  const link = html("a", { href: URL.createObjectURL(new Blob([text], { type: "text/csv" })), download: downloadName(text) });
  link.click();
}

function unreadyDraft(draft) {
  const link = html("a", { href: address(placeOfSubject(draft.student, draft.exercise)) },
    html("bdi", {}, studentsById.get(draft.student).name), draft.exercise && ` · ${draft.exercise}`);
  return [link, " is not ready, and will not be saved. ", html("span", { class: "problem" }, problemWith(draft))];
}

function nextCommand(text) {
  const { beforeFile, afterFile } = data.marking.command;
  return [
    html("p", {}, "Then run this, and reload the page:"),
    html("pre", { id: "next-command", class: "command" }, `${beforeFile}~/Downloads/${downloadName(text)}${afterFile}`),
    html("p", { class: "caption" },
      "Change ~/Downloads if your browser saves elsewhere. The command will not replace an overrides file that has changed since",
      " this page was made. In that case run its last line alone, reload, and save again: what you typed is kept."),
  ];
}

export function savingView() {
  if (allDrafts().length === 0) return null;
  const ready = readyDrafts();
  const text = overridesText(ready);
  const earlier = overridesFile.rows.length > 0 && ` It keeps the ${plural(overridesFile.rows.length, "earlier row")}, except where you replaced a score or a file.`;
  return html("div", { class: "saving" },
    !draftsSurviveReload() && html("p", { class: "problem" }, "This browser does not let the page keep what you type. Save before you reload."),
    shortList("ul", "lines", allDrafts().filter(problemWith), 5, unreadyDraft),
    ready.length > 0 && [
      html("p", {}, html("button", { id: "save", click: () => download(text) }, "Save the overrides file"), ` It has ${plural(ready.length, "new decision")}.`, earlier),
      nextCommand(text),
    ]);
}

// A draft that a batch has read is in the file now.
export const dropSavedDrafts = () => allDrafts().filter(isInFile).map(blankDraft).forEach(keepDraft);
