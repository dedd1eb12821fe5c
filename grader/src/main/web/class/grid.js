// The class as a table of students by exercises, which can be sorted, searched and walked with the arrow keys.

import { data } from "../common/data.js";
import { byId, fill, html, isPresent, upTo } from "../common/dom.js";
import { identifier, lateLabel, points, standing, verdictLabel } from "../common/labels.js";
import { address } from "../common/place.js";
import { findStudents } from "./search.js";

// Laying out rows is what takes a browser's time, so a large class shows these first and the rest on request.
const FIRST_ROWS = 100;
const COLUMNS_ON_A_SHEET = 9;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

// The exercises, and then the marker's items. "of" finds a student's result in the column.
const scoreColumns = [
  ...data.exercises.map(({ id, title, passed }, index) =>
    ({ name: id, title, exercise: id, note: `${passed} passed`, of: (student) => student.results[index] })),
  ...(data.students[0]?.items ?? []).map(({ id, title }) =>
    ({ name: id, title, note: "by a marker", of: (student) => student.items.find((item) => item.id === id) ?? {} })),
];

function gridColumns() {
  const collator = new Intl.Collator(undefined, { numeric: true });
  // What has no score yet sorts below every score.
  const rank = (graded) => graded.score ?? -Number.MAX_VALUE;
  const byScore = (of) => (one, other) => rank(of(one)) - rank(of(other));
  return [
    { name: "Student", compare: (one, other) => collator.compare(one.name, other.name) },
    { name: "Total", compare: byScore((student) => student) },
    ...scoreColumns.map((column) => ({ ...column, compare: byScore(column.of) })),
  ];
}

function gridRow(student, columns) {
  const link = (exercise, ...content) => html("a", { href: address({ student: student.id, exercise }), tabindex: -1 }, content);
  const cell = ({ exercise, of }) => {
    const result = of(student);
    const state = exercise ? standing(result) : isPresent(result.score) ? "marked" : "not_marked";
    return html("td", { class: state }, link(exercise, html("b", {}, points(result.score), result.overridden && "*"), verdictLabel(state)));
  };
  return html("tr", {},
    html("th", { scope: "row" }, link(undefined, html("bdi", {}, student.name)), html("small", {}, identifier(student), " ", lateLabel(student))),
    html("td", { class: "total" }, points(student.score)),
    columns.map(cell));
}

// Paper cannot scroll sideways, so columns that do not fit go on in a further table.
export function paperGrids(students) {
  return upTo(Math.ceil(scoreColumns.length / COLUMNS_ON_A_SHEET)).map((sheet) => {
    const columns = scoreColumns.slice(sheet * COLUMNS_ON_A_SHEET, (sheet + 1) * COLUMNS_ON_A_SHEET);
    const headings = [["Student"], ["Total"], ...columns.map(({ name, note }) => [name, html("small", {}, note)])];
    return html("table", { class: "grid" },
      html("thead", {}, html("tr", {}, headings.map((heading) => html("th", { scope: "col" }, heading)))),
      html("tbody", {}, students.map((student) => gridRow(student, columns))));
  });
}

// The names and scores are one stop for the Tab key: the one that last had the focus.
function walkWithArrows(body) {
  body.addEventListener("focusin", ({ target }) => {
    body.querySelector("[tabindex='0']").tabIndex = -1;
    target.tabIndex = 0;
  });
  body.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    const cell = event.target.closest("td, th");
    const links = (row) => [...(row?.querySelectorAll("a") ?? [])];
    const column = links(cell.parentElement).indexOf(event.target);
    links(body.rows[cell.parentElement.sectionRowIndex + down])[column + right]?.focus();
  });
}

let matching = [];

// Those who match the search, in the order shown.
export const listedStudents = () => matching;

export function startGrid() {
  const [table, search, allRows] = ["grid", "search", "all-rows"].map(byId);
  const body = table.tBodies[0];
  const columns = gridColumns();
  const headings = columns.map((column) =>
    html("th", { scope: "col" },
      html("button", { title: column.title, click: () => sortBy(column) }, html("span", {}, column.name), html("small", {}, column.note))));
  let order = {};

  function draw(limit) {
    fill(body, matching.slice(0, limit).map((student) => gridRow(student, scoreColumns))).querySelector("a")?.setAttribute("tabindex", 0);
    fill(allRows, `Show all ${matching.length} students`).hidden = matching.length <= limit;
  }

  function refresh() {
    matching = findStudents(search.value).sort((one, other) => order.sign * order.column.compare(one, other));
    fill(byId("matches"), matching.length < data.students.length && `${matching.length} of ${data.students.length}`);
    draw(FIRST_ROWS);
    table.parentElement.scrollTop = 0;
  }

  function sortBy(column) {
    order = { column, sign: order.column === column ? -order.sign : 1 };
    const direction = order.sign > 0 ? "ascending" : "descending";
    headings.forEach((heading, index) => heading.setAttribute("aria-sort", columns[index] === column ? direction : "none"));
    refresh();
  }

  table.style.setProperty("--scores", scoreColumns.length);
  fill(table.tHead, html("tr", {}, headings));
  search.addEventListener("input", refresh);
  allRows.addEventListener("click", () => {
    draw(Infinity);
    body.rows[FIRST_ROWS].querySelector("a")?.focus();
  });
  walkWithArrows(body);
  sortBy(columns[0]);
}
