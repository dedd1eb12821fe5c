// Printing. The screen folds lists and scrolls boxes, so the printer gets a second copy, made with nothing folded.

import { byId, html } from "./dom.js";

let drawingForPaper = false;

export const isOnPaper = () => drawingForPaper;

export function printWith(render) {
  const removeCopy = () => byId("paper")?.remove();
  const addCopy = () => {
    removeCopy();
    drawingForPaper = true;
    document.querySelector("footer").before(html("div", { id: "paper" }, render()));
    drawingForPaper = false;
  };
  addEventListener("beforeprint", addCopy);
  addEventListener("afterprint", removeCopy);
}

// For what the template wrote, which has nothing folded.
export const copyOf = (selector) => document.querySelector(selector).cloneNode(true);
