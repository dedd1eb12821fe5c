// What needs a person's attention, and the commonest mistakes. Java has already grouped and ordered both.

const studentsById = new Map(data.students.map((student) => [student.id, student]));

// What tells two students of one name apart.
const identifier = (student) => student.id !== student.name && (student.lmsId ?? student.id);

const names = (links, few, withExercise) =>
  shortList("ul", "names", links, few, (link) =>
    html("a", { href: address(link), title: link.student },
      html("bdi", {}, studentsById.get(link.student).name),
      withExercise && link.exercise && html("span", { class: "quiet" }, ` · ${link.exercise}`)));

const concernRow = ({ kind, message, who }) =>
  html("div", { class: `concern ${kind.toLowerCase()}` },
    html("span", { class: "kind" }, kindTitle(kind.toLowerCase())),
    html("div", {}, names(who, 4, true), message !== "" && html("p", {}, message)));

function attentionView() {
  const late = data.concerns.filter((concern) => concern.kind === "LATE");
  const pressing = data.concerns.filter((concern) => concern.kind !== "LATE");
  return html("div", {},
    pressing.length > 0
      ? shortList("ul", "pressing", pressing, 4, concernRow)
      : html("p", { class: "all-clear" }, "✓ Every result is a grade, and none waits for a decision."),
    noticesView(),
    late.map(concernRow));
}

function mistakeRow({ exercise, verdict, example, who }) {
  const summary = [
    html("b", { class: "count" }, plural(who.length, "student")),
    html("meter", { max: data.mistakes[0].who.length, value: who.length, "aria-hidden": "true" }),
    html("span", { class: "quiet" }, exercise),
    html("span", { class: "what" }, html("b", {}, kindTitle(example.kind)), example.subject && ` · ${example.subject}`),
  ];
  return disclosure(summary, () =>
    html("div", { class: "mistake" },
      names(who, 30, false),
      html("p", { class: "caption" }, "For example:"),
      findingView({ ...example, location: null }, verdict)));
}

const mistakesView = () =>
  data.mistakes.length > 0
    ? shortList("ol", "mistakes", data.mistakes, 8, mistakeRow)
    : html("p", { class: "quiet" }, "No graded program has a mistake.");

