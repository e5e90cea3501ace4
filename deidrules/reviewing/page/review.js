// Keys and clicks become edits, which the server makes and saves. The page shows only what has been saved.

import { takeSeconds } from "./clock.js";
import { Note } from "./note.js";
import { byId, listDocuments, showConflict, showCurrent, showLegend, showProgress } from "./panels.js";
import { Picker } from "./picker.js";

let work, record, number, picker;
let justFinished = null;
let items = [];
let current = null; // the span, suspect or conflict that keys act on
let place = -1; // where stepping goes on from
let queue = Promise.resolve();
const note = new Note(byId("note"), (label) => work.colours[label] ?? "#ddd");
const say = (message) => (byId("message").textContent = message);
const path = () => `documents/${number}${byId("preview").hidden ? "" : "?preview"}`;

// One job at a time, so that a quick key acts on the result of the one before it.
function later(job) {
  document.body.ariaBusy = true;
  const own = (queue = queue.then(job).catch(showFailure));
  own.then(() => (document.body.ariaBusy = own !== queue));
}

function showFailure(error) {
  document.body.classList.add("lost");
  say(`The last action was not saved; everything shown is. ${error.message}.`);
}

async function ask(address, body) {
  const post = body && { method: "POST", keepalive: true, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(address, post).catch(() => {
    throw new Error("deidrules is not running: start it again, and open its new address");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function show(answer, shown = null) {
  if (document.body.classList.contains("lost")) say("");
  document.body.classList.remove("lost");
  record = answer;
  Object.assign(work.documents.find((row) => row.number === number), { done: record.done, waits_for: record.waits_for });
  const sorts = { conflict: record.conflicts, span: record.spans, suspect: record.suspects };
  items = Object.entries(sorts).flatMap(([kind, some]) => some.map((item) => ({ ...item, kind })));
  note.draw(items.filter((item) => !item.settled));
  if (record.preview !== undefined) byId("preview").textContent = record.preview;
  showProgress(work, record, number);
  showLegend(work.colours, record.spans, (label) => later(() => mark(target(), label)));
  const there = items.filter((item) => item.start === shown?.[0] && item.end === shown?.[1]);
  goTo(there.find((item) => !item.settled) ?? there[0]);
}

function goTo(item) {
  current = item ?? null;
  place = item?.start ?? place;
  showCurrent(current, note);
  showConflict(current, note, (choice) => later(() => settle(choice)));
  note.outline(current);
}

function step(kind, direction) {
  getSelection().removeAllRanges();
  const some = items.filter((item) => item.kind === kind);
  const open = some.some((item) => !item.settled) && direction > 0 ? some.filter((item) => !item.settled) : some;
  const from = place - (current?.kind === kind ? 0 : direction / 2);
  const next = direction > 0 ? open.find((item) => item.start > from) : open.findLast((item) => item.start < from);
  if (!next && open.length && (current?.kind !== kind || kind === "conflict")) return goTo(open.at(direction > 0 ? 0 : -1));
  if (!next) say(open.length ? `That was the ${direction > 0 ? "last" : "first"} ${kind}.` : `No ${kind}s here.`);
  if (next || !open.length) return goTo(next ?? current);
  goTo(null); // the next press starts again from the other end
  place = direction > 0 ? -1 : Infinity;
}

async function reportTime() {
  const seconds = takeSeconds();
  if (!seconds || !record) return;
  const answer = await ask(path(), { seconds });
  record.seconds = answer.seconds;
  showProgress(work, record, number);
}

async function refresh() {
  const answer = await ask(path());
  if (answer.revision !== record.revision || answer.waits_for !== record.waits_for || "preview" in answer) {
    show(answer, current && [current.start, current.end]);
  }
}

async function open(wanted) {
  await reportTime();
  const answer = await ask(path().replace(/\/\w+/, `/${wanted}`));
  [number, place, justFinished] = [wanted, -1, null];
  history.replaceState(null, "", `#${number}`);
  note.setText(answer.text);
  byId("note").scrollTop = 0;
  show(answer);
  if (record.waits_for) say(`This document waits until ${record.waits_for} has finished it.`);
  else if (record.conflicts.some((conflict) => !conflict.settled)) step("conflict", 1);
}

async function edit(action, item, more = {}) {
  const body = { action, start: item?.start, end: item?.end, revision: record.revision, seconds: takeSeconds(), ...more };
  const answer = await ask(path(), body);
  justFinished = null;
  getSelection().removeAllRanges();
  show(answer, answer.shown ?? (answer.refused && current ? [current.start, current.end] : null));
  if (answer.refused) say(answer.refused);
  return !answer.refused;
}

const target = () => note.selection() ?? current;
const mark = (item, label) => (item ? edit("mark", item, { label }) : say("Select some text first."));
const onSpan = (action) => () => (current?.kind === "span" ? edit(action, current) : say("Go to a span first, with J."));

function label() {
  const item = target();
  if (!item) return say("Select some text first.");
  picker.open(item.label, (chosen) => later(() => mark(item, chosen)));
}

async function accept() {
  const item = target();
  if (item?.kind === "span") return (await edit("accept", item)) && step("span", 1);
  return item?.label ? mark(item, item.label) : label();
}

async function remove() {
  const kind = current?.kind;
  if (kind === "conflict") return settle(null);
  if (!kind) return say("Go to a span first, with J.");
  if (await edit(kind === "span" ? "delete" : "dismiss", current)) goTo(items.find((item) => item.kind === kind && item.start >= place));
}

async function settle(choice) {
  if (!(await edit("settle", current, { choice }))) return;
  if (record.conflicts.some((conflict) => !conflict.settled)) step("conflict", 1);
  else say("No conflict is left here. N finishes the document.");
}

function turn(direction) {
  const row = work.documents[work.documents.findIndex((one) => one.number === number) + direction];
  return row ? open(row.number) : say(`This is the ${direction > 0 ? "last" : "first"} document.`);
}

async function openUnfinished() {
  if (work.documents.some((row) => row.waits_for)) work = await ask("work");
  const after = work.documents.findIndex((row) => row.number === number) + 1;
  const unfinished = [...work.documents.slice(after), ...work.documents.slice(0, after)].filter((row) => !row.done);
  const ready = unfinished.find((row) => !row.waits_for);
  if (ready || !record) await open((ready ?? unfinished[0] ?? work.documents[0]).number);
  if (!ready) say(unfinished.length ? `The other documents wait for ${unfinished[0].waits_for}.` : "All documents are finished and saved.");
}

async function finish() {
  if (!(await edit("finish"))) return;
  const finished = number;
  await openUnfinished();
  justFinished = finished;
}

// Straight after N, it takes that back.
async function undo() {
  if (justFinished && justFinished !== number) await open(justFinished);
  await edit("undo");
}

function selectWord(direction, extend, byLine) {
  const from = target();
  const edge = from ? (direction > 0 ? from.end : from.start) : Number.isFinite(place) ? Math.max(0, place) : 0;
  const word = from && byLine ? note.wordOnLine(from, direction) : note.wordFrom(edge, from ? direction : 1);
  const kept = word ? (extend && from ? [word, from] : [word]) : from ? [from] : [];
  if (!kept.length) return;
  goTo(null);
  place = Math.min(...kept.map((one) => one.start));
  note.select(place, Math.max(...kept.map((one) => one.end)));
}

const KEYS = {
  j: () => step("span", 1),
  k: () => step("span", -1),
  s: (shift) => step("suspect", shift ? -1 : 1),
  c: (shift) => step("conflict", shift ? -1 : 1),
  a: accept,
  d: (shift) => (shift ? onSpan("delete_all")() : remove()),
  delete: remove,
  backspace: remove,
  l: label,
  o: onSpan("mark_all"),
  q: onSpan("start_left"),
  w: onSpan("start_right"),
  e: onSpan("end_left"),
  r: onSpan("end_right"),
  u: undo,
  n: finish,
  p: () => ((byId("preview").hidden = !byId("preview").hidden), refresh()),
  ",": () => turn(-1),
  ".": () => turn(1),
  arrowleft: (shift) => selectWord(-1, shift),
  arrowright: (shift) => selectWord(1, shift),
  arrowup: (shift) => selectWord(-1, shift, true),
  arrowdown: (shift) => selectWord(1, shift, true),
};
for (let digit = 0; digit <= 9; digit++) {
  KEYS[digit] = () => {
    const choice = current?.kind === "conflict" ? [null, ...Object.keys(current.versions)][digit] : undefined;
    if (choice !== undefined) return settle(choice);
  };
}

// What is typed after L belongs to the picker, even if an earlier edit keeps it from opening at once.
function press(key, shift = false) {
  later(() => {
    if (picker.dialog.open) return picker.type(key);
    if (!Object.hasOwn(KEYS, key)) return;
    if (!document.body.classList.contains("lost")) say("");
    return KEYS[key](shift);
  });
}

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (event.altKey || (command && key !== "z") || event.target.matches("select") || (key === "enter" && event.target.matches("button"))) return;
  if (command || Object.hasOwn(KEYS, key)) event.preventDefault();
  if (!(event.repeat && key === "n")) press(command ? "u" : key, event.shiftKey);
});
addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault()); // keeps the selection
addEventListener("click", (event) => event.target.dataset.key && press(event.target.dataset.key));
byId("note").onclick = ({ target: { dataset } }) =>
  later(() => {
    const there = note.selection() ? [] : items.filter((item) => item.start < dataset.end && dataset.start < item.end);
    goTo(there.find((item) => !item.settled) ?? there[0]);
  });
byId("note").onscroll = ({ target: { scrollTop, scrollHeight } }) => {
  byId("preview").scrollTop = (scrollTop / scrollHeight) * byId("preview").scrollHeight;
};
byId("documents").onchange = ({ target: list }) => {
  const wanted = Number(list.value);
  list.blur();
  later(() => (say(""), open(wanted)));
};
addEventListener("focus", () => later(() => record && refresh()));
addEventListener("pagehide", () => reportTime());
setInterval(() => later(reportTime), 5000);

later(async () => {
  work = await ask("work");
  picker = new Picker(byId("picker"), work.colours);
  listDocuments(work);
  const asked = work.documents.find((row) => `#${row.number}` === location.hash);
  await (asked ? open(asked.number) : openUnfinished());
});
