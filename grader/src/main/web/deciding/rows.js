// The overrides file: its earlier rows, and the drafts as further ones. A row is an object with a cell for each title.

import { data } from "../common/data.js";
import { isPresent } from "../common/dom.js";
import { addsRow, isStale } from "./drafts.js";

const AMOUNT = String.raw`(\d+(?:\.\d+)?|\.\d+)`;
const SCORE_FORMS = { give: `^${AMOUNT}$`, deduct: `^-${AMOUNT}$`, percent: `^-${AMOUNT}%$`, bonus: `^bonus ${AMOUNT}$` };

// As batch reads it. A plus becomes a word, since a spreadsheet would drop it.
const plainScore = (typed) =>
  typed.toLowerCase().replace(/\s/g, "").replace(",", ".").replace(/^[−–]/, "-").replace(/^(\+|bonus)/, "bonus ");

export function parseScore(typed) {
  const matches = Object.entries(SCORE_FORMS).map(([form, pattern]) => [form, plainScore(typed).match(pattern)]);
  const [form, match] = matches.find(([, found]) => found) ?? [];
  return { form, amount: Number(match?.[1]) };
}

export const givesScore = ({ score }) => parseScore(score).form === "give";

// Students name themselves and their files. An apostrophe stops a spreadsheet from running a name, and batch ignores it.
const asText = (name) => name.replace(/(^|;)(?=[\s"]*[=+\-@])/g, "$1'");

export const rowOf = ({ student, exercise, file, score, reason }) => ({
  student: asText(student),
  assignment: data.assignment ?? "",
  exercise,
  file: asText(file),
  score: plainScore(score),
  reason: reason.trim().replace(/\s+/g, " ") || (file && !score.trim() ? `The marker chose the file ${asText(file)}.` : ""),
});

// Titles may be in any letter case, and the file's own further columns are kept.
export const overridesFile = data.marking.overrides;
const columnOf = (titles, title) => titles.findIndex((each) => each.trim().toLowerCase() === title);
export const cellOf = ({ cells }, title) => cells[columnOf(overridesFile.titles, title)]?.trim() ?? "";
const isAbout = (row, draft) => row.student === draft.student && row.exercises.includes(draft.exercise);

// Batch refuses a second file or a second given score, so a draft takes the place of these cells of an earlier row.
const cellsReplaced = (row, draft) => (isAbout(row, draft)
  ? [draft.file && cellOf(row, "file") && "file", givesScore(draft) && givesScore({ score: cellOf(row, "score") }) && "score"].filter(Boolean)
  : []);

export const rowsReplacedBy = (draft) => overridesFile.rows.filter((row) => cellsReplaced(row, draft).length > 0);

export function isInFile(draft) {
  const isSame = (row) => Object.entries(rowOf(draft)).every(([title, cell]) => cellOf(row, title) === cell);
  return (!addsRow(draft) || overridesFile.rows.some(isSame)) && !(draft.confirms && isStale(draft));
}

// Its cells as they are to be saved, or nothing if the drafts replace all that it decided.
function whatRemains(row, drafts) {
  const replaced = drafts.flatMap((draft) => cellsReplaced(row, draft));
  if (replaced.length > 0 && ["file", "score"].every((title) => replaced.includes(title) || !cellOf(row, title))) return null;
  const cells = [...row.cells];
  for (const title of replaced) cells[columnOf(overridesFile.titles, title)] = "";
  // Batch takes a row that was edited to be about the present hand-in.
  if (drafts.some((draft) => draft.confirms && isAbout(row, draft))) {
    cells[columnOf(overridesFile.titles, "reason")] = `${cellOf(row, "reason")} (confirmed for the new hand-in)`.trim();
  }
  return cells;
}

// With a byte-order mark, without which Excel garbles accents.
export function overridesText(drafts) {
  const needed = ["student", data.assignment && "assignment", "exercise", "file", "score", "reason"].filter(Boolean);
  const titles = [...overridesFile.titles, ...needed.filter((title) => columnOf(overridesFile.titles, title) < 0)];
  const earlier = overridesFile.rows.map((row) => whatRemains(row, drafts)).filter(isPresent);
  const added = drafts.filter(addsRow).map(rowOf).map((row) => titles.map((title) => row[title.trim().toLowerCase()]));
  const quoted = (cell = "") => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return `\ufeff${[titles, ...earlier, ...added].map((cells) => `${titles.map((_, column) => quoted(cells[column])).join(",")}\r\n`).join("")}`;
}
