// What is open lives in the address, as #student=ID&exercise=ID&ranks=N, so that it can be linked to.
// Where several runs have N ranks, &run=2 names the second of them. &beside=ID compares two students' programs.

import { html, isPresent } from "./dom.js";

export const address = (place) => `#${new URLSearchParams(Object.entries(place).filter(([, value]) => isPresent(value)))}`;

export const currentPlace = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

// Changes the address without adding a step for the Back button.
export const rewriteAddress = (place) => history.replaceState(history.state, "", address(place));

export const deadLink = (...what) => html("p", { class: "dead-link", role: "alert" }, "The link names ", what, ", which is not in this report.");
