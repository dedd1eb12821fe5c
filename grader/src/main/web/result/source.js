// Source files, with some lines marked. A mark is {location, style, title, label}; the label is shown after its line.

import { data } from "../common/data.js";
import { html, isPresent, visible } from "../common/dom.js";

export const lineButton = (place, showLine) =>
  html("button", { class: "link place", click: () => showLine(place) }, `${place.file}:${place.line}`);

function listing(file, marks) {
  const indexes = data.sources.files[file.sha256];
  if (!indexes) return html("p", { class: "quiet" }, "The text of this file is not in the report.");
  const lines = indexes.map((index) => html("li", {}, data.sources.lines[index]));
  for (const { location: place, style, title, label } of marks) {
    const line = place?.file === file.path && lines[place.line - 1];
    if (!line) continue;
    line.classList.add("marked", style);
    if (title) line.title ||= visible(title);
    if (label) line.dataset.label = [line.dataset.label, visible(label)].filter(isPresent).join("; ");
  }
  return html("ol", { class: "listing", tabindex: 0, "aria-label": file.path }, lines);
}

function centre(line) {
  const list = line.parentElement;
  list.scrollTop = line.offsetTop - list.clientHeight / 2;
}

export function sourceView(files, marks) {
  const listings = new Map(files.map((file) => [file.path, listing(file, marks)]));
  const node = html("div", { class: "sources" }, files.map((file) =>
    html("section", { class: "source" },
      html("h4", {}, html("bdi", {}, file.path), html("span", { title: file.sha256 }, file.sha256.slice(0, 10))),
      listings.get(file.path))));
  // Lines have no position until the caller has put them on the page.
  requestAnimationFrame(() => {
    for (const list of listings.values()) {
      const first = list.querySelector(".marked");
      if (first) centre(first);
    }
  });
  const showLine = (place) => {
    const line = listings.get(place.file)?.children[place.line - 1];
    if (!line) return;
    line.tabIndex = -1;
    centre(line);
    line.focus();
  };
  return { node, showLine };
}
