// Ranks on a circle, clockwise from the top, with arrows between them.

import { svg } from "../common/dom.js";

export const MOST_ON_CIRCLE = 16;
const RANK_RADIUS = 14;
const LINE_HEIGHT = 12;

const towards = (from, to, distance) => {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
};
const around = (centre, angle, distance) =>
  ({ x: centre.x + distance * Math.cos(angle), y: centre.y + distance * Math.sin(angle) });
const xy = (point) => `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;

// Each arrow bends to its left, so that one there and one back stay apart.
// One that passes other ranks is also pulled towards the centre, to keep clear of them.
function bow(from, to, bend, passesOthers) {
  const pull = passesOthers ? 0.45 : 1;
  const control = {
    x: (pull * (from.x + to.x)) / 2 + (to.y - from.y) * bend,
    y: (pull * (from.y + to.y)) / 2 - (to.x - from.x) * bend,
  };
  const tip = towards(to, control, RANK_RADIUS + 2);
  const base = towards(tip, control, 8);
  return { path: `M${xy(towards(from, control, RANK_RADIUS + 1))} Q${xy(control)} ${xy(base)}`, base, tip };
}

function loop(at, bend) {
  const out = (turn, distance) => around(at, at.labelAngle + Math.PI + turn, distance);
  const reach = 52 + 100 * bend;
  const [base, tip] = [out(0.6, RANK_RADIUS + 10), out(0.6, RANK_RADIUS + 2)];
  return { path: `M${xy(out(-0.6, RANK_RADIUS + 1))} C${xy(out(-0.6, reach))} ${xy(out(0.6, reach))} ${xy(base)}`, base, tip };
}

function arrow(places, edge) {
  const { style, title, bend = 0.1 } = edge;
  const [from, to] = [places.get(edge.from), places.get(edge.to)];
  const apart = Math.abs(from.index - to.index);
  const { path, base, tip } = apart === 0 ? loop(from, bend) : bow(from, to, bend, apart > 1 && apart < places.size - 1);
  const heading = Math.atan2(tip.y - base.y, tip.x - base.x);
  const corner = (side) => xy(around(base, heading + (side * Math.PI) / 2, 4));
  return svg("g", { class: `arrow ${style}` },
    svg("title", {}, title),
    svg("path", { d: path }),
    svg("polygon", { points: `${xy(tip)} ${corner(1)} ${corner(-1)}` }));
}

// Each place has the angle at which its label lies: outwards, or below where the ranks stand in a row.
function placesOnCircle(nodes, radius) {
  const start = nodes.length === 2 ? Math.PI : -Math.PI / 2;
  return new Map(nodes.map((node, index) => {
    const angle = start + (2 * Math.PI * index) / nodes.length;
    const labelAngle = nodes.length > 2 ? angle : Math.PI / 2;
    return [node.rank, { ...around({ x: 0, y: 0 }, angle, radius), index, labelAngle }];
  }));
}

function rankNode({ rank, style = "", labels = [] }, place) {
  const lean = Math.cos(place.labelAngle);
  const anchor = Math.abs(lean) < 0.1 ? "middle" : lean > 0 ? "start" : "end";
  const { x, y } = around(place, place.labelAngle, RANK_RADIUS + (anchor === "middle" ? 11 : 7));
  // The lines of a label grow away from the rank: upwards above it, downwards below it, and both ways beside it.
  const top = y + (LINE_HEIGHT * (labels.length - 1) * (Math.sin(place.labelAngle) - 1)) / 2;
  return svg("g", { class: `rank ${style}` },
    svg("circle", { cx: place.x, cy: place.y, r: RANK_RADIUS }),
    svg("text", { x: place.x, y: place.y, "text-anchor": "middle" }, rank),
    labels.map((label, index) => svg("text", { class: "call", x, y: top + index * LINE_HEIGHT, "text-anchor": anchor }, label)));
}

// A node is {rank, style, labels}, and an edge {from, to, style, title, bend}; edges to absent ranks are left out.
export function circle(description, nodes, edges) {
  const radius = nodes.length === 1 ? 0 : Math.min(142, 58 + 7 * nodes.length);
  const places = placesOnCircle(nodes, radius);
  const labelled = nodes.some((node) => node.labels);
  const side = radius + (labelled ? 76 : 26);
  const top = nodes.length > 2 ? radius + (labelled ? 46 : 20) : 56;
  const bottom = Math.max(...[...places.values()].map((place) => place.y)) + (labelled ? 48 : 26);
  const viewBox = `${-side} ${-top} ${2 * side} ${top + bottom}`;
  return svg("svg", { class: "circle", role: "img", "aria-label": description, viewBox, width: 2 * side },
    edges.filter((edge) => places.has(edge.from) && places.has(edge.to)).map((edge) => arrow(places, edge)),
    nodes.map((node) => rankNode(node, places.get(node.rank))));
}
