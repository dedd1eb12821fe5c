// Speed-up against the rank count, beside the ideal: twice the ranks in half the time.

import { svg, upTo } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { plural, remark } from "../common/labels.js";
import { figure } from "./figure.js";
import { duration } from "./timeline.js";

const PLOT = { width: 250, height: 170 };

const timesFaster = (speedUp) => `${speedUp.toFixed(1)}×`;

// Both axes double at each step, as rank counts usually do. The lower one also has room for a slow-down.
function speedUpCurve(runs) {
  const most = Math.max(...runs.map((run) => run.ranks));
  const heights = runs.map((run) => Math.log2(run.timing.speedUp));
  const [lowest, highest] = [Math.floor(Math.min(0, ...heights) + 0.1), Math.max(Math.log2(most), ...heights)];
  const x = (ranks) => (PLOT.width * Math.log2(ranks)) / Math.log2(most);
  const y = (speedUp) => (PLOT.height * (highest - Math.log2(speedUp))) / (highest - lowest);
  const levels = upTo(Math.floor(highest) - lowest + 1).map((step) => 2 ** (lowest + step));
  const counts = [...new Set([1, ...runs.map((run) => run.ranks)])];
  // Runs at one rank count may have different inputs, and then no line leads through them.
  const parallel = runs.filter((run) => run.ranks > 1);
  const line = counts.length === parallel.length + 1 &&
    [`0,${y(1)}`, ...parallel.map((run) => `${x(run.ranks)},${y(run.timing.speedUp)}`)].join(" ");
  return svg("svg", { class: "speed-up", role: "img", "aria-label": "Speed-up against the ideal", viewBox: "-44 -12 310 218", width: 310 },
    levels.map((level) => [
      svg("path", { class: "rule", d: `M0 ${y(level)}H${PLOT.width}` }),
      svg("text", { x: -8, y: y(level), "text-anchor": "end" }, level < 1 ? `1/${1 / level}` : `${level}×`),
    ]),
    counts.map((ranks) => svg("text", { x: x(ranks), y: PLOT.height + 14, "text-anchor": "middle" }, ranks)),
    svg("text", { x: PLOT.width / 2, y: PLOT.height + 29, "text-anchor": "middle" }, "ranks"),
    svg("path", { class: "ideal", d: `M0 ${y(1)}L${x(most)} ${y(most)}` }),
    line && svg("polyline", { class: "reached", points: line }),
    runs.map((run) => svg("circle", { cx: x(run.ranks), cy: y(run.timing.speedUp), r: 3.5 })));
}

const speedUpLine = ({ ranks, timing: { seconds, speedUp } }) =>
  remark(plural(ranks, "rank"), `${duration(seconds)}, ${timesFaster(speedUp)}, ${Math.round((100 * speedUp) / ranks)}% of the ideal`);

export function speedUpFigure(allRuns) {
  const runs = allRuns.filter((run) => run.timing?.speedUp > 0).sort((one, other) => one.ranks - other.ranks);
  return runs.some((run) => run.ranks > 1) &&
    figure("speed", "Speed-up", speedUpCurve(runs), "Modelled, with a core for each rank. The dashed line is the ideal.",
      shortList("ul", "lines", runs, 8, speedUpLine));
}
