// Where a picture differs from the expected one. The finding has the map as rows of characters, for the terminal.

import { isPresent, svg } from "../common/dom.js";

const MAP_CELL = { width: 9, height: 16 };

export const hasPixelMap = ({ kind, message, expected, actual }) =>
  kind === "output_differs" && !isPresent(expected) && message.includes(" pixels") && /^[.+#\n]+$/.test(actual ?? "");

// Drawn, so that it shrinks on a narrow screen where text would wrap.
export function pixelMap(text) {
  const rows = text.split("\n").map((row) => [...row]);
  const [width, height] = [rows[0].length * MAP_CELL.width, rows.length * MAP_CELL.height];
  const cell = (sign, column, row) => sign !== "." &&
    svg("g", { class: sign === "#" ? "most" : "some", transform: `translate(${column * MAP_CELL.width} ${row * MAP_CELL.height})` },
      svg("rect", MAP_CELL),
      svg("text", { x: MAP_CELL.width / 2, y: MAP_CELL.height / 2, "text-anchor": "middle" }, sign));
  return svg("svg", { class: "pixel-map", role: "img", "aria-label": "Where the picture differs", viewBox: `0 0 ${width} ${height}`, width },
    rows.map((signs, row) => signs.map((sign, column) => cell(sign, column, row))));
}
