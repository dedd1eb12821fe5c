// The picture of a run's communication: who sent to whom, and the collectives.

import { html, upTo } from "../common/dom.js";
import { shortList } from "../common/folding.js";
import { plural } from "../common/labels.js";
import { circle, MOST_ON_CIRCLE } from "./circle.js";
import { figure, isDense } from "./figure.js";
import { matrix } from "./matrix.js";

const messageLine = ({ from, to, count, label, received }) =>
  html("span", { class: "transfer" },
    html("b", {}, `${from} → ${to} `),
    html("span", {}, label, count > 1 && ` (first of ${count})`, !received && [" ", html("em", {}, "never received")]));

function messagesDrawing(ranks, messages) {
  const description = `Messages among ${plural(ranks, "rank")}`;
  if (ranks > MOST_ON_CIRCLE) return matrix(description, ranks, messages);
  const edges = messages.map((message) => ({
    from: message.from,
    to: message.to,
    style: message.received ? (isDense(messages, ranks) ? "delivered dense" : "delivered") : "undelivered",
    bend: message.received ? 0.1 : 0.24,
    title: messageLine(message).textContent,
  }));
  return circle(description, upTo(ranks).map((rank) => ({ rank })), edges.reverse());
}

export function messagesFigure(ranks, { messages, collectives }) {
  const undelivered = messages.some((message) => !message.received);
  const key = messages.length === 0
    ? "No point-to-point messages."
    : undelivered && `${ranks > MOST_ON_CIRCLE ? "A cross" : "A dashed arrow"} is a message that nobody received.`;
  return figure("messages", "Communication", messages.length > 0 && messagesDrawing(ranks, messages), key,
    messages.length > 0 && shortList("ul", "lines", messages, 7, messageLine),
    collectives.length > 0 && [html("h4", {}, "Collectives"), shortList("ul", "lines", collectives, 7, (text) => text)]);
}
