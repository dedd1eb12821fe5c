// The embedded PageData, and the small views of it that both pages use. Java leaves out fields that are null.

const data = JSON.parse(byId("data").textContent);

const MARKS = { passed: "✓", missing: "–", needs_review: "?", grader_error: "!" };

const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const points = (score) => (isPresent(score) ? String(Number(score.toFixed(2))) : "–");
const kindTitle = (kind) => kind.replaceAll("_", " ").replace(/\bmpi\b/g, "MPI");

// The mark and the word each tell the verdict without the colour.
const verdictLabel = (verdict) =>
  html("span", { class: `verdict ${verdict}` },
    html("span", { "aria-hidden": "true" }, MARKS[verdict] ?? "✗"), " ", data.verdicts[verdict]);

const scoreLabel = ({ score, maxScore }) =>
  maxScore > 0 && html("span", { class: "score" }, html("b", {}, points(score)), ` / ${points(maxScore)}`);

const lateLabel = (student) => student.late && html("span", { class: "tag" }, "late");

// What is open lives in the address, as #student=ID&exercise=ID&ranks=N, so it can be linked to and gone back from.
const address = (place) => `#${new URLSearchParams(Object.entries(place).filter(([, value]) => isPresent(value)))}`;
const currentPlace = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

const remark = (subject, text) => [html("bdi", { class: "subject" }, subject), " · ", text];

const noticesView = () =>
  html("div", { class: "notices" }, Object.entries(data.notices).map(([kind, notices]) =>
    html("div", { class: "concern" },
      html("span", { class: "kind" }, kindTitle(kind)),
      shortList("ul", "lines", notices, 2, ({ subject, message }) => remark(subject, message)))));

function showProvenance() {
  const { grader, versions, isolation, launch, command, startedAt, seconds } = data.provenance;
  const facts = [
    ["Command", html("code", {}, command.join(" "))],
    ["Started", `${startedAt}, and took ${points(seconds)} s`],
    ["Grader", grader],
    ["Isolation", isolation],
    ["Launch", launch],
    ["Tools", Object.entries(versions).map((tool) => tool.join(" ")).join(" · ")],
  ];
  fill(byId("provenance"), facts.map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
}

