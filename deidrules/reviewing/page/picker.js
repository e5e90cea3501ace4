// The box in which a label is chosen by typing a few of its letters.

import { element } from "./note.js";

export function chip(label, colour, text = label) {
  const button = element("button", text, "chip");
  button.style.setProperty("--colour", colour);
  return button;
}

export class Picker {
  // `colours` are by label, in the order in which labels are offered.
  constructor(dialog, colours) {
    Object.assign(this, { dialog, colours, input: dialog.querySelector("input"), recent: [] });
    this.input.oninput = () => this.#list(0);
    dialog.onclick = (event) => event.target === dialog && dialog.close(); // on the backdrop
    dialog.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
      event.stopPropagation();
      if (!step && event.key !== "Enter") return;
      event.preventDefault();
      if (step) this.#list((this.place + step + this.shown.length) % this.shown.length);
      else if (this.shown.length) this.#choose(this.shown[this.place]);
    };
  }

  open(first, chosen) {
    const labels = Object.keys(this.colours);
    if (labels.length === 1) return chosen(labels[0]);
    this.labels = [...new Set([first, ...this.recent, ...labels])].filter((label) => labels.includes(label));
    this.chosen = chosen;
    this.input.value = "";
    this.#list(0);
    this.dialog.showModal();
  }

  // A key that was pressed before the box had opened.
  type(key) {
    if (key === "enter") return this.shown.length && this.#choose(this.shown[this.place]);
    if (key.length === 1) this.input.value += key;
    this.#list(0);
  }

  #choose(label) {
    this.dialog.close();
    this.input.blur();
    this.recent = [label, ...this.recent.filter((other) => other !== label)];
    this.chosen(label);
  }

  #list(place) {
    const typed = this.input.value.trim().toUpperCase();
    const rank = (label) => (label.toUpperCase() === typed ? 0 : label.toUpperCase().startsWith(typed) ? 1 : 2);
    this.shown = this.labels.filter((label) => label.toUpperCase().includes(typed)).sort((a, b) => rank(a) - rank(b));
    this.place = place || 0;
    const chips = this.shown.map((label) => Object.assign(chip(label, this.colours[label]), { onclick: () => this.#choose(label) }));
    chips[this.place]?.classList.add("here");
    this.dialog.lastElementChild.replaceChildren(...(chips.length ? chips : ["No label has those letters."]));
  }
}
