// Starts the instructor's page. The address says whose result, if anyone's, is open above it.

const dialog = byId("detail");
const listedStudents = startGrid();

function closeDetail() {
  history.pushState(null, "", "#");
  dialog.close();
}

function detailHeader(student, exercise) {
  const listed = listedStudents();
  const step = (label, offset) => {
    const neighbour = listed.includes(student) && listed[listed.indexOf(student) + offset];
    const click = () => location.assign(address({ student: neighbour.id, exercise: exercise?.id }));
    return html("button", { id: label.toLowerCase(), disabled: !neighbour && "", "aria-label": `${label} student`, click }, label);
  };
  return html("header", { class: "detail-head" },
    html("h2", { id: "detail-name" }, html("bdi", {}, student.name)),
    html("p", { class: "quiet" }, identifier(student), " ", lateLabel(student), " ", scoreLabel(student)),
    html("div", { class: "actions" },
      step("Previous", -1),
      step("Next", 1),
      html("button", { id: "close", click: closeDetail }, "Close")));
}

function showDetail() {
  const place = currentPlace();
  const student = studentsById.get(place.student);
  if (!student) return dialog.close();
  const index = Math.max(0, data.exercises.findIndex((exercise) => exercise.id === place.exercise));
  const exercise = data.exercises[index];
  const focused = dialog.open && document.activeElement.id;
  const content = html("div", { class: "detail-body", tabindex: -1 },
    exercise && resultView(exercise, student.results[index], place.ranks),
    otherFilesView(student));
  fill(dialog, detailHeader(student, exercise), exerciseLinks(student, index), content);
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  // Stepping from student to student keeps the focus on the button that did it.
  ((focused && dialog.querySelector(`#${focused}:enabled`)) || content).focus();
}

dialog.addEventListener("cancel", closeDetail);
dialog.addEventListener("mousedown", ({ target }) => target === dialog && closeDetail());
addEventListener("hashchange", showDetail);

byId("attention").append(attentionView());
byId("mistakes").append(mistakesView());
showProvenance();
showDetail();
