// When each rank worked, and the longest path: the chain of work and messages that decided when the run ended.

import { svg, upTo } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { remark } from "../common/labels.js";
import { figure } from "./figure.js";

const TIMELINE_WIDTH = 400;
const SHADES = 4;

export const duration = (seconds) => (seconds < 1 ? `${Number((seconds * 1000).toPrecision(3))} ms` : `${Number(seconds.toPrecision(3))} s`);

// One path for each shade, however many ranks and slices there are.
function workShapes(ranks, slice, row) {
  const outlines = upTo(SHADES + 1).map(() => []);
  const height = row > 4 ? row * 0.8 : row;
  ranks.forEach(({ busy }, rank) => busy.forEach((percent, index) =>
    outlines[Math.round((percent * SHADES) / 100)].push(`M${index * slice} ${rank * row + (row - height) / 2}h${slice}v${height}h${-slice}z`)));
  return outlines.map((outline, shade) => shade > 0 && svg("path", { class: "work", opacity: shade / SHADES, d: outline.join("") }));
}

function timelineDrawing({ seconds, ranks, longestPath }) {
  const row = Math.min(18, 256 / ranks.length);
  const height = row * ranks.length;
  const slice = TIMELINE_WIDTH / longestPath.length;
  const middle = (rank) => (rank + 0.5) * row;
  const path = `M0 ${middle(longestPath[0])}${longestPath.map((rank) => `V${middle(rank)}h${slice}`).join("")}`;
  const named = upTo(ranks.length).filter((rank) => rank % Math.ceil(12 / row) === 0);
  return svg("svg", { class: "timeline", role: "img", "aria-label": "Timeline of the ranks", viewBox: `-30 -6 432 ${height + 26}`, width: 520 },
    svg("rect", { width: TIMELINE_WIDTH, height }),
    workShapes(ranks, slice, row),
    svg("path", { class: "halo", d: path }),
    svg("path", { class: "longest", d: path }),
    named.map((rank) => svg("text", { x: -6, y: middle(rank), "text-anchor": "end" }, rank)),
    svg("text", { y: height + 12 }, "0"),
    svg("text", { x: TIMELINE_WIDTH, y: height + 12, "text-anchor": "end" }, duration(seconds)));
}

export function timelineFigure(timing) {
  const slicesOnPath = (rank) => timing.longestPath.filter((each) => each === rank).length;
  const rankLine = ({ rank, work, waiting }) => remark(`rank ${rank}`, [
    `works ${duration(work)}, waits ${duration(waiting)}`,
    slicesOnPath(rank) > 0 && `, ${Math.round((100 * slicesOnPath(rank)) / timing.longestPath.length)}% of the longest path`,
  ]);
  const busiestFirst = [...timing.ranks].sort((one, other) => other.work - one.work);
  const key = "A row for each rank: filled where it works, empty where it waits. The line is the longest path, which the run's end waited for.";
  return figure("time", "Where the time goes", timelineDrawing(timing), key, shortList("ul", "lines", busiestFirst, 3, rankLine));
}
