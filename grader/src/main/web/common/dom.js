// Building the page. All text passes through visible(), and none of it is ever parsed as markup.

// Control and formatting characters, but for tabs, line ends and the joiners that some scripts are written with.
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

export function visible(text) {
  const code = (character) => character.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  return String(text).replaceAll("\r\n", "\n").replace(INVISIBLE, (character) => `<U+${code(character)}>`);
}

export const isPresent = (value) => value !== undefined && value !== null && value !== false;

export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

// Children are nodes, text, or lists of them; absent ones are left out.
export function fill(parent, ...children) {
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

export const html = (tag, attributes, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const byId = (id) => document.getElementById(id);
