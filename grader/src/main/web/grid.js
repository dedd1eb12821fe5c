// The class as a table of students by exercises, which can be sorted, searched and walked with the arrow keys.

// Laying out rows is what takes a browser's time, so a large class shows these first and the rest on request.
const FIRST_ROWS = 100;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const folded = (text) => visible(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const searchText = (student) =>
  folded([
    student.name, student.id, student.lmsId ?? "", student.late ? "late" : "",
    ...student.results.map((result) => data.verdicts[result.verdict] + (result.override ? " override" : "")),
  ].join("\n"));

function gridColumns() {
  const collator = new Intl.Collator(undefined, { numeric: true });
  // What has no score yet sorts below every score.
  const rank = (graded) => graded.score ?? -Number.MAX_VALUE;
  const byScore = (of) => (one, other) => rank(of(one)) - rank(of(other));
  return [
    { name: "Student", compare: (one, other) => collator.compare(one.name, other.name) },
    { name: "Total", compare: byScore((student) => student) },
    ...data.exercises.map(({ id, title, passed }, index) =>
      ({ name: id, title, note: `${passed} passed`, compare: byScore((student) => student.results[index]) })),
  ];
}

function gridRow(student) {
  const link = (exercise, ...content) => html("a", { href: address({ student: student.id, exercise }), tabindex: -1 }, content);
  return html("tr", {},
    html("th", { scope: "row" }, html("bdi", {}, student.name), html("small", {}, identifier(student), " ", lateLabel(student))),
    html("td", { class: "total" }, points(student.score)),
    student.results.map((result, index) =>
      html("td", { class: result.verdict },
        link(data.exercises[index].id, html("b", {}, points(result.score), result.override && "*"), verdictLabel(result.verdict)))));
}

// The scores are one stop for the Tab key: the one that last had the focus.
function walkWithArrows(body) {
  body.addEventListener("focusin", ({ target }) => {
    body.querySelector("[tabindex='0']").tabIndex = -1;
    target.tabIndex = 0;
  });
  body.addEventListener("keydown", (event) => {
    if (!(event.key in STEPS) || event.altKey) return;
    event.preventDefault();
    const [down, right] = STEPS[event.key];
    const cell = event.target.closest("td");
    body.rows[cell.parentElement.sectionRowIndex + down]?.cells[cell.cellIndex + right]?.querySelector("a")?.focus();
  });
}

// Returns a function that gives the students who match the search, in the order shown.
function startGrid() {
  const [table, search, allRows] = ["grid", "search", "all-rows"].map(byId);
  const body = table.tBodies[0];
  const columns = gridColumns();
  const texts = new Map(data.students.map((student) => [student, searchText(student)]));
  const headings = columns.map((column) =>
    html("th", { scope: "col" },
      html("button", { title: column.title, click: () => sortBy(column) }, html("span", {}, column.name), html("small", {}, column.note))));
  let order = {};
  let matching = [];

  function draw(limit) {
    fill(body, matching.slice(0, limit).map(gridRow)).querySelector("a")?.setAttribute("tabindex", 0);
    fill(allRows, `Show all ${matching.length} students`).hidden = matching.length <= limit;
  }

  function refresh() {
    const words = folded(search.value).split(/\s+/);
    matching = data.students
      .filter((student) => words.every((word) => texts.get(student).includes(word)))
      .sort((one, other) => order.sign * order.column.compare(one, other));
    fill(byId("matches"), matching.length < texts.size && `${matching.length} of ${texts.size}`);
    draw(FIRST_ROWS);
    table.parentElement.scrollTop = 0;
  }

  function sortBy(column) {
    order = { column, sign: order.column === column ? -order.sign : 1 };
    const direction = order.sign > 0 ? "ascending" : "descending";
    headings.forEach((heading, index) => heading.setAttribute("aria-sort", columns[index] === column ? direction : "none"));
    refresh();
  }

  table.style.setProperty("--exercises", data.exercises.length);
  fill(table.tHead, html("tr", {}, headings));
  search.addEventListener("input", refresh);
  allRows.addEventListener("click", () => {
    draw(Infinity);
    body.rows[FIRST_ROWS].querySelector("a")?.focus();
  });
  walkWithArrows(body);
  sortBy(columns[0]);
  return () => matching;
}

