// The picture of a deadlock: who was left waiting for whom, and at which line.

import { isPresent, upTo } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { plural } from "../common/labels.js";
import { lineButton } from "../result/source.js";
import { circle, MOST_ON_CIRCLE } from "./circle.js";
import { figure, isDense } from "./figure.js";

// Of a large run, only the ranks that explain the deadlock; GAP stands for those of them that do not fit.
const GAP = "…";
function ranksInWaits(ranks, { waits, cycle }) {
  if (ranks <= MOST_ON_CIRCLE) return upTo(ranks);
  const involved = cycle.length > 0 ? cycle : [...new Set(waits.flatMap((wait) => [...wait.waitsFor, wait.rank]))];
  return involved.length <= MOST_ON_CIRCLE ? involved : [...involved.slice(0, 8), GAP, ...involved.slice(-3)];
}

function waitingNode(rank, { waits, cycle, finished }) {
  const wait = waits.find((each) => each.rank === rank);
  if (!wait) return { rank, style: "idle", labels: finished.includes(rank) ? ["finished"] : [] };
  const labels = [wait.call.replace("MPI_", ""), wait.location && `line ${wait.location.line}`].filter(isPresent);
  return { rank, style: cycle.includes(rank) ? "cycle" : "waiting", labels };
}

export function waitsFigure(ranks, picture, showLine) {
  const { waits, cycle, captions } = picture;
  const shown = ranksInWaits(ranks, picture);
  const nodeOf = (rank) => (shown.includes(rank) || !shown.includes(GAP) ? rank : GAP);
  const next = new Map(cycle.map((rank, index) => [rank, cycle[(index + 1) % cycle.length]]));
  const nodes = shown.map((rank) => waitingNode(rank, picture));
  const edges = waits.flatMap(({ rank, call, waitsFor }) =>
    waitsFor.filter((other) => shown.includes(rank) || (shown.includes(other) && next.get(rank) === other)).map((other) => ({
      from: nodeOf(rank),
      to: nodeOf(other),
      style: next.get(rank) === other ? "cycle" : cycle.length > 0 ? "aside" : "wait",
      title: `${rank} waits in ${call} for ${other}`,
    })));
  const aside = edges.filter((edge) => edge.style === "aside");
  const crowded = isDense(aside, shown.length);
  const drawn = [...(crowded ? [] : aside), ...edges.filter((edge) => edge.style !== "aside")];
  const title = cycle.length > 0 ? `A cycle of waits through ${plural(cycle.length, "rank")}` : "Who waits for whom";
  const key = [
    "An arrow leads to the rank that is waited for.",
    cycle.length > 0 && " Filled ranks form the cycle.",
    crowded && " The other waits are only listed.",
    shown.length < ranks && ` Only some of the ${ranks} ranks are drawn.`,
  ];
  const caption = ({ text, location: line }) => [text, line && [", at ", lineButton(line, showLine)]];
  return figure("waits", title, circle(title, nodes, drawn), key, shortList("ul", "lines", captions, 7, caption));
}
