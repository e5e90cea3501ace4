// What stands around the note: progress, the current item, the legend and a conflict's versions.

import { element } from "./note.js";
import { chip } from "./picker.js";

export const byId = (id) => document.getElementById(id);
const CONTEXT = 22; // characters on each side of a conflict

export function listDocuments(work) {
  byId("reviewer").textContent = work.reviewer;
  byId("documents").replaceChildren(...work.documents.map((row) => new Option("", row.number)));
}

export function showProgress(work, record, number) {
  work.documents.forEach((row, place) => {
    const option = byId("documents").options[place];
    const text = `${row.done ? "✓" : "○"} ${row.id}${row.waits_for && ` (waits for ${row.waits_for})`}`;
    if (option.textContent !== text) option.textContent = text;
  });
  byId("documents").value = number;
  const done = work.documents.filter((row) => row.done).length;
  Object.assign(byId("progress"), { max: work.documents.length, value: done });
  byId("count").textContent = `${done} of ${work.documents.length} finished`;
  const open = record.conflicts.filter((conflict) => !conflict.settled).length;
  const facts = [
    record.done && "finished",
    record.batch && `batch ${record.batch}`,
    `${record.spans.filter((span) => span.accepted).length} of ${record.spans.length} spans accepted`,
    record.conflicts.length ? `conflicts open: ${open}` : `suspects: ${record.suspects.length}`,
    `${Math.floor(record.seconds / 60)}:${String(Math.floor(record.seconds % 60)).padStart(2, "0")} active`,
  ];
  byId("facts").textContent = facts.filter(Boolean).join(" · ");
  document.body.classList.toggle("has-conflicts", record.conflicts.length > 0);
}

export function showLegend(colours, spans, chosen) {
  const counts = new Map();
  for (const { label } of spans) counts.set(label, (counts.get(label) ?? 0) + 1);
  const chips = Object.entries(colours).map(([label, colour]) => {
    const button = chip(label, colour, counts.has(label) ? `${label} ${counts.get(label)}` : label);
    return Object.assign(button, { onclick: () => chosen(label) });
  });
  byId("legend").replaceChildren(...chips);
}

export function showCurrent(item, note) {
  if (!item) return byId("current").replaceChildren(element("small", "Press J for the first span, or select some text."));
  const title = { span: item.label, suspect: `Suspect${item.label ? `: ${item.label}?` : ""}`, conflict: "Conflict" }[item.kind];
  const detail = {
    span: `${item.accepted ? "accepted" : "proposed"} · ${item.rule}`,
    suspect: item.reason,
    conflict: item.settled || "choose a version by its number, or mark the text yourself",
  }[item.kind];
  const text = note.slice(item.start, Math.min(item.end, item.start + 60));
  byId("current").replaceChildren(element("b", title), element("div", text), element("small", detail));
}

export function showConflict(item, note, chosen) {
  byId("conflict").hidden = item?.kind !== "conflict";
  if (byId("conflict").hidden) return;
  const card = (key, name, title, ...body) => {
    const button = Object.assign(element("button"), { onclick: () => chosen(name) });
    const heading = element("b");
    heading.append(element("kbd", key), ` ${title}`);
    button.append(heading, ...body);
    return button;
  };
  const start = item.start - [...note.slice(item.start - CONTEXT, item.start).match(/(?<=\s|$)[^\n]*$/u)[0]].length;
  const end = item.end + [...note.slice(item.end, item.end + CONTEXT).match(/^[^\n]*(?=\s)|/u)[0]].length;
  const cards = Object.entries(item.versions).map(([name, spans], place) => {
    const version = note.stretch(start, end, spans.map((span) => ({ ...span, kind: "span" })));
    version.className = "text";
    return card(place + 1, name, spans.length ? name : `${name}: not marked`, version);
  });
  byId("conflict").replaceChildren(...cards, card(0, null, "No identifier"));
}
