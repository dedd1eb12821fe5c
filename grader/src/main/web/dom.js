// Building the page. All text passes through visible(), and none of it is ever parsed as markup.

// Control and formatting characters, but for tabs, line ends and the joiners that some scripts are written with.
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

function visible(text) {
  const code = (character) => character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return String(text).replaceAll("\r\n", "\n").replace(INVISIBLE, (character) => `<U+${code(character)}>`);
}

const isPresent = (value) => value !== undefined && value !== null && value !== false;

// Children are nodes, text, or lists of them; absent ones are left out.
function fill(parent, ...children) {
  parent.replaceChildren();
  for (const child of children.flat(Infinity).filter(isPresent)) {
    parent.append(child instanceof Node ? child : visible(child));
  }
  return parent;
}

// An attribute whose value is a function listens for the event of that name.
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (isPresent(value)) node.setAttribute(name, visible(value));
  }
  return fill(node, children);
}

const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const byId = (id) => document.getElementById(id);

// Shows the first few items, and the rest on request.
function shortList(tag, className, items, few, render) {
  const list = html(tag, { class: className });
  const entries = (some) => some.map((item) => html("li", {}, render(item)));
  if (items.length <= few + 1) return fill(list, entries(items));
  const showAll = () => {
    const firstNew = fill(list, entries(items)).children[few];
    firstNew.tabIndex = -1;
    firstNew.focus({ preventScroll: true });
  };
  const more = html("button", { class: "more", click: showAll }, `Show ${items.length - few} more`);
  return fill(list, entries(items.slice(0, few)), html("li", { class: "rest" }, more));
}

// Renders what it hides when it is first opened.
function disclosure(summary, render) {
  const details = html("details", {}, html("summary", {}, summary));
  details.addEventListener("toggle", () => details.append(render()), { once: true });
  return details;
}

