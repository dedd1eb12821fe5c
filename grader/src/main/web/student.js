// Starts a student's own page, on which every exercise is open. The address says which to scroll to.

const [student] = data.students;

const articles = new Map(data.exercises.map((exercise, index) => {
  const place = currentPlace();
  return [exercise.id, resultView(exercise, student.results[index], place.exercise === exercise.id ? place.ranks : undefined)];
}));

function scrollToExercise() {
  const article = articles.get(currentPlace().exercise);
  if (!article) return;
  article.tabIndex = -1;
  article.focus({ preventScroll: true });
  article.scrollIntoView();
}

fill(byId("name"), html("bdi", {}, student.name));
fill(byId("total"), lateLabel(student), " ", scoreLabel(student));
const links = articles.size > 1 && exerciseLinks(student);
fill(byId("results"), links, noticesView(), [...articles.values()], otherFilesView(student));
showProvenance();
// A second click on the same link changes no address, but should still scroll.
if (links) links.addEventListener("click", () => setTimeout(scrollToExercise));
addEventListener("hashchange", scrollToExercise);
scrollToExercise();
