// Content that is shown on request. On paper it is all shown.

import { fill, html } from "./dom.js";
import { isOnPaper } from "./paper.js";

// Shows the first few items, and the rest on request.
export function shortList(tag, className, items, few, render) {
  const list = html(tag, { class: className });
  const entries = (some) => some.map((item) => html("li", {}, render(item)));
  if (isOnPaper() || items.length <= few + 1) return fill(list, entries(items));
  const showAll = () => {
    list.lastChild.remove();
    list.append(...entries(items.slice(few)));
    list.children[few].tabIndex = -1;
    list.children[few].focus({ preventScroll: true });
  };
  const more = html("button", { class: "more", click: showAll }, `Show ${items.length - few} more`);
  return fill(list, entries(items.slice(0, few)), html("li", { class: "rest" }, more));
}

// Renders what it hides when it is first opened.
export function disclosure(className, summary, render, startsOpen = false) {
  const open = startsOpen || isOnPaper();
  const details = html("details", { class: className, open: open && "" }, html("summary", {}, summary), open && render());
  if (!open) details.addEventListener("toggle", () => details.append(render()), { once: true });
  return details;
}
