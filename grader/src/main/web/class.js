// Starts the instructor's page.

import { detailView, startDetail } from "./class/detail.js";
import { listedStudents, paperGrids, startGrid } from "./class/grid.js";
import { attentionView, mistakesView, startAttention } from "./class/overview.js";
import { showProvenance } from "./common/about.js";
import { data } from "./common/data.js";
import { byId, html } from "./common/dom.js";
import { copyOf, printWith } from "./common/paper.js";
import { startDrafts } from "./deciding/drafts.js";
import { dropSavedDrafts } from "./deciding/saving.js";

const paperSection = (title, content) => html("section", {}, html("h2", {}, title), content);

function classOnPaper() {
  const students = listedStudents();
  const searched = students.length < data.students.length && `: the ${students.length} of ${data.students.length} who match the search`;
  return [
    copyOf(".masthead"),
    paperSection("Needs your attention", attentionView()),
    copyOf("#distribution"),
    paperSection(["Students", searched], paperGrids(students)),
    paperSection("Commonest mistakes", mistakesView()),
  ];
}

startDrafts();
dropSavedDrafts();
startGrid();
startAttention();
byId("mistakes").append(mistakesView());
showProvenance();
startDetail();
printWith(() => detailView() || classOnPaper());
