// The embedded PageData. Java leaves out the fields that are null.

import { byId } from "./dom.js";

export const data = JSON.parse(byId("data").textContent);

export const studentsById = new Map(data.students.map((student) => [student.id, student]));

// A student's results are in the order of the exercises. -1 for an id that is none of theirs.
export const exerciseIndex = (id) => data.exercises.findIndex((exercise) => exercise.id === id);
