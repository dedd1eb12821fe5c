// Messages among more ranks than a circle can hold: senders down, receivers across, several ranks to a cell if need be.

import { svg } from "../common/dom.js";

const MATRIX_SIDE = 256;
const MOST_CELLS = 64;

export function matrix(description, ranks, messages) {
  const cells = Math.min(ranks, MOST_CELLS);
  const cell = MATRIX_SIDE / cells;
  const middle = (rank) => (Math.floor((rank * cells) / ranks) + 0.5) * cell;
  const shapes = (received, outline) => {
    const chosen = messages.filter((message) => message.received === received);
    return [...new Set(chosen.map(({ from, to }) => `M${middle(to)} ${middle(from)}${outline}`))].join("");
  };
  const square = `m${-cell / 2} ${-cell / 2}h${cell}v${cell}h${-cell}z`;
  const cross = "m-4 -4l8 8m0 -8l-8 8";
  const ticks = [0, Math.floor(ranks / 2), ranks - 1];
  return svg("svg", { class: "matrix", role: "img", "aria-label": description, viewBox: "-48 -38 318 302", width: 318 },
    svg("rect", { width: MATRIX_SIDE, height: MATRIX_SIDE }),
    svg("path", { class: "delivered", d: shapes(true, square) }),
    svg("path", { class: "undelivered", d: shapes(false, cross) }),
    ticks.map((rank) => [
      svg("text", { x: middle(rank), y: -10, "text-anchor": "middle" }, rank),
      svg("text", { x: -7, y: middle(rank), "text-anchor": "end" }, rank),
    ]),
    svg("text", { x: MATRIX_SIDE / 2, y: -27, "text-anchor": "middle" }, "to rank"),
    svg("text", { x: -MATRIX_SIDE / 2, y: -39, "text-anchor": "middle", transform: "rotate(-90)" }, "from rank"));
}
