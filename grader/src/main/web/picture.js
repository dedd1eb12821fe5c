// The picture of a run: who was left waiting for whom, and who sent to whom. Each drawing is also put in words.

const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const isDense = (edges, ranks) => edges.length > 3 * ranks;

const figure = (className, title, drawing, key, ...notes) =>
  html("figure", { class: className },
    html("figcaption", {}, html("h4", {}, title), html("span", { class: "caption" }, key)),
    html("div", { class: "figure-body" }, drawing, html("div", { class: "notes" }, notes)));

// Of a large run, only the ranks that explain the deadlock; GAP stands for those of them that do not fit.
const GAP = "…";
function ranksInWaits(ranks, { waits, cycle }) {
  if (ranks <= MOST_ON_CIRCLE) return upTo(ranks);
  const involved = cycle.length > 0 ? cycle : [...new Set(waits.flatMap((wait) => [...wait.waitsFor, wait.rank]))];
  return involved.length <= MOST_ON_CIRCLE ? involved : [...involved.slice(0, 8), GAP, ...involved.slice(-3)];
}

function waitsFigure(ranks, picture) {
  const { waits, cycle, captions } = picture;
  const shown = ranksInWaits(ranks, picture);
  const nodeOf = (rank) => (shown.includes(rank) || !shown.includes(GAP) ? rank : GAP);
  const next = new Map(cycle.map((rank, index) => [rank, cycle[(index + 1) % cycle.length]]));
  const calls = new Map(waits.map((wait) => [wait.rank, wait.call.replace("MPI_", "")]));
  const nodes = shown.map((rank) =>
    ({ rank, label: calls.get(rank), style: next.has(rank) ? "cycle" : calls.has(rank) ? "waiting" : "idle" }));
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
  return figure("waits", title, circle(title, nodes, drawn), key, shortList("ul", "lines", captions, 7, (text) => text));
}

const messageLine = ({ from, to, count, label, received }) =>
  html("span", { class: "transfer" },
    html("b", {}, `${from} → ${to} `),
    html("span", {}, label, count > 1 && ` (first of ${count})`, !received && [" ", html("em", {}, "never received")]));

function messagesDrawing(ranks, messages, collectives) {
  const description = `Messages among ${plural(ranks, "rank")}`;
  if (ranks > MOST_ON_CIRCLE) return messages.length > 0 && matrix(description, ranks, messages);
  const edges = messages.map((message) => ({
    from: message.from,
    to: message.to,
    style: message.received ? (isDense(messages, ranks) ? "delivered dense" : "delivered") : "undelivered",
    bend: message.received ? 0.1 : 0.24,
    title: messageLine(message).textContent,
  }));
  const hub = collectives.length > 0 && ranks > 2 && plural(collectives.length, "collective");
  return circle(description, upTo(ranks).map((rank) => ({ rank })), edges.reverse(), hub);
}

function messagesFigure(ranks, { messages, collectives }) {
  const undelivered = messages.some((message) => !message.received);
  const key = messages.length === 0
    ? "No point-to-point messages."
    : undelivered && `${ranks > MOST_ON_CIRCLE ? "A cross" : "A dashed arrow"} is a message that nobody received.`;
  return figure("messages", "Communication", messagesDrawing(ranks, messages, collectives), key,
    messages.length > 0 && shortList("ul", "lines", messages, 7, messageLine),
    collectives.length > 0 && [html("h4", {}, "Collectives"), shortList("ul", "lines", collectives, 7, (text) => text)]);
}

function pictureView(run) {
  const picture = data.pictures[run.picture];
  return [
    picture.waits.length > 0 && waitsFigure(run.ranks, picture),
    picture.messages.length + picture.collectives.length > 0 && messagesFigure(run.ranks, picture),
  ];
}

