// One student's result for one exercise: its runs, and beside the chosen run, the source.

// With these nothing ran, and every rank count only repeats the finding.
const NEVER_RAN = ["missing", "compile_error", "needs_review"];

function overrideView({ file, score, computedScore, reason, stale }) {
  const computed = isPresent(computedScore) ? `computed ${points(computedScore)}` : "computed no score";
  return html("p", { class: "override" },
    html("b", {}, "Override "),
    isPresent(score) && `A person gave ${points(score)}; the grader ${computed}. `,
    file && ["A person chose the file ", html("bdi", {}, file), ". "],
    html("q", {}, reason),
    stale && html("strong", {}, " Stale: the source has changed since."));
}

function outputView(output) {
  const printed = ({ rank, stdout, stderr }) => [
    html("span", { class: "printer" }, `rank ${rank}`),
    html("div", {},
      stdout && html("pre", {}, stdout),
      stderr && html("pre", { class: "stderr" }, html("span", { class: "tag" }, "stderr"), " ", stderr)),
  ];
  return html("section", {},
    html("h4", {}, "Output"),
    output.length > 0 ? shortList("ul", "output", output, 16, printed) : html("p", { class: "quiet" }, "No rank printed anything."));
}

function runView(run, showLine) {
  return [
    run.findings.length > 0 && shortList("ul", "findings", run.findings, 5, (finding) => findingView(finding, run.verdict, showLine)),
    pictureView(run),
    !NEVER_RAN.includes(run.verdict) && outputView(data.outputs[run.output]),
    run.repeat && html("section", {}, html("h4", {}, "Run it again"), html("pre", { class: "command" }, run.repeat)),
  ];
}

// The run asked for, else the one that gave a failure its verdict, else the last, which has the most to show.
function firstToShow(result, ranks) {
  return result.runs.find((run) => run.ranks === Number(ranks)) ??
    result.runs.find((run) => run.verdict === result.verdict && run.verdict !== "passed") ??
    result.runs.at(-1);
}

function resultView(exercise, result, ranks) {
  const body = html("div", { class: "result-body" });
  const buttons = result.runs.map((run) =>
    html("button", { class: "choice", click: () => show(run) },
      html("span", {}, html("b", {}, plural(run.ranks, "rank")), run.hidden && " (hidden)", " ", scoreLabel(run)),
      verdictLabel(run.verdict)));
  const withheld = result.withheld.map((verdict) =>
    html("div", { class: "choice withheld" }, html("span", {}, "Hidden case"), verdictLabel(verdict)));

  function show(chosen) {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", result.runs[index] === chosen));
    const source = sourceView(result.files, chosen?.findings ?? []);
    fill(body, chosen && html("div", { class: "run" }, runView(chosen, source.showLine)), result.files.length > 0 && source.node);
  }

  show(firstToShow(result, ranks));
  return html("article", { class: "result" },
    html("header", {},
      html("h3", {}, exercise.title),
      html("p", { class: "quiet" }, exercise.id, result.language && ` · ${result.language}`),
      html("p", { class: "outcome" }, verdictLabel(result.verdict), scoreLabel(result))),
    result.override && overrideView(result.override),
    !NEVER_RAN.includes(result.verdict) &&
      html("div", { class: "choices runs", role: "group", "aria-label": "Rank counts" }, buttons, withheld),
    body);
}

function exerciseLinks(student, current) {
  return html("nav", { class: "exercises", "aria-label": "Exercises" }, data.exercises.map((exercise, index) =>
    html("a", { href: address({ student: student.id, exercise: exercise.id }), "aria-current": index === current && "true" },
      exercise.id, verdictLabel(student.results[index].verdict))));
}

function otherFilesView({ otherFiles }) {
  return otherFiles.length > 0 && html("section", { class: "other-files" },
    html("h4", {}, "Files not graded"),
    shortList("ul", "lines", otherFiles, 8, ({ path, reason }) => remark(path, reason)));
}

