// What the marker has typed and no batch has yet read. A draft is a future row of the overrides file:
// {student, exercise, slot, file, score, reason, confirms}. Its slot tells it from others on the same exercise.
// "confirms" says that the earlier rows still hold, although the student has handed in again.

import { data, exerciseIndex, studentsById } from "../common/data.js";

// Browsers share one storage among all pages that are files, so each results folder has a prefix of its own.
const STORAGE_PREFIX = `mpigrade ${JSON.stringify([data.marking.folder, data.assignment])} `;

const draftsByKey = new Map();
const draftListeners = [];
let storageWorks = true;

const draftKey = ({ student, exercise, slot }) => STORAGE_PREFIX + JSON.stringify([student, exercise, slot]);
export const addsRow = ({ file, score, reason }) => `${file}${score}${reason}`.trim() !== "";
export const isBlank = (draft) => !addsRow(draft) && !draft.confirms;

export const draftsSurviveReload = () => storageWorks;
export const whenDraftsChange = (listener) => draftListeners.push(listener);

// Storage may be switched off, or full.
function useStorage(action) {
  try {
    action(localStorage);
  } catch {
    storageWorks = false;
  }
}

function readDrafts() {
  useStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(STORAGE_PREFIX)).sort();
    draftsByKey.clear();
    for (const key of keys) draftsByKey.set(key, JSON.parse(storage.getItem(key)));
  });
  draftListeners.forEach((listener) => listener());
}

// Each draft is stored apart, so that two tabs do not undo each other's work. A blank one is dropped.
export function keepDraft(draft) {
  const key = draftKey(draft);
  if (isBlank(draft)) draftsByKey.delete(key);
  else draftsByKey.set(key, draft);
  useStorage((storage) => (isBlank(draft) ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(draft))));
  draftListeners.forEach((listener) => listener());
}

export const blankDraft = ({ student, exercise, slot }) => ({ student, exercise, slot, file: "", score: "", reason: "", confirms: false });

// The exercise's result, the marker's item or, where the exercise is empty, the whole hand-in.
export function targetOf({ student: id, exercise }) {
  const student = studentsById.get(id);
  if (exercise === "") return student;
  return student?.results[exerciseIndex(exercise)] ?? student?.items.find((item) => item.id === exercise);
}

export const isStale = (draft) => Boolean((targetOf(draft).override ?? targetOf(draft)).stale);

// A draft about someone who has since left the class is not shown, but neither is it lost.
export const allDrafts = () => [...draftsByKey.values()].filter(targetOf);

export const draftsFor = (student, exercise) =>
  [...draftsByKey.values()].filter((draft) => draft.student === student && draft.exercise === exercise);

export function startDrafts() {
  readDrafts();
  addEventListener("storage", readDrafts);
  addEventListener("beforeunload", (event) => !storageWorks && draftsByKey.size > 0 && event.preventDefault());
}
