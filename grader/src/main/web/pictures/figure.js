// What all pictures share. Each drawing is also put in words.

import { html } from "../common/dom.js";

export const isDense = (edges, ranks) => edges.length > 3 * ranks;

export const figure = (className, title, drawing, key, ...notes) =>
  html("figure", { class: className },
    html("figcaption", {}, html("h4", {}, title), html("span", { class: "caption" }, key)),
    html("div", { class: "figure-body" }, drawing, html("div", { class: "notes" }, notes)));
