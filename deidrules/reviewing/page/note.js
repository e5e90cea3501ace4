// Draws a note with its marks, and converts between places in the page and offsets in the text.
// The server counts code points and JavaScript counts UTF-16 units; outside this file all offsets are the server's.

const BLOCK = 1500; // characters: an edit draws only the blocks that it changes

export function element(tag, text = "", className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

export class Note {
  constructor(holder, colourOf) {
    Object.assign(this, { holder, colourOf, blocks: new Map() });
  }

  setText(text) {
    this.characters = [...text.replace(/\r(?!\n)/g, "\n")];
    this.blocks.clear();
    this.holder.replaceChildren();
    this.cuts = [0];
    this.characters.forEach((character, place) => {
      const size = place - this.cuts.at(-1);
      if (size >= BLOCK && (character === "\n" || (size >= 4 * BLOCK && character === " "))) this.cuts.push(place + 1);
    });
    this.cuts.push(this.characters.length);
  }

  slice(start, end) {
    return this.characters.slice(Math.max(0, start), end).join("");
  }

  // Items are spans, suspects and conflicts, each with its `kind`.
  draw(items) {
    this.cuts.slice(1).forEach((end, number) => {
      const start = this.cuts[number];
      const own = items.filter((item) => item.start < end && start < item.end);
      const look = JSON.stringify(own);
      const old = this.blocks.get(number);
      if (old?.look === look) return;
      const block = this.stretch(start, end, own);
      if (old) old.block.replaceWith(block);
      else this.holder.append(block);
      this.blocks.set(number, { look, block });
    });
  }

  stretch(start, end, items) {
    const inner = items.flatMap((item) => [item.start, item.end]).filter((edge) => start < edge && edge < end);
    const edges = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
    const block = element("div");
    edges.slice(1).forEach((right, number) => {
      const left = edges[number];
      const piece = element("span", this.slice(left, right));
      Object.assign(piece.dataset, { start: left, end: right });
      for (const item of items.filter((one) => one.start < right && left < one.end)) {
        piece.classList.add(item.kind);
        if (item.kind !== "span") continue;
        piece.classList.toggle("accepted", item.accepted ?? true);
        piece.style.setProperty("--colour", this.colourOf(item.label));
        piece.title = item.rule;
        if (right === item.end) piece.dataset.label = item.label;
      }
      block.append(piece);
    });
    return block;
  }

  pieces(start, end) {
    const near = [...this.blocks].filter(([number]) => this.cuts[number] < end && start < this.cuts[number + 1]);
    const pieces = near.flatMap(([, { block }]) => [...block.children]);
    return pieces.filter(({ dataset }) => dataset.start < end && start < dataset.end);
  }

  outline(item) {
    for (const piece of this.holder.querySelectorAll(".here")) piece.classList.remove("here");
    const pieces = item ? this.pieces(item.start, item.end) : [];
    for (const piece of pieces) piece.classList.add("here");
    pieces[0]?.scrollIntoView({ block: "nearest" });
  }

  offsetAt(node, offset) {
    const before = new Range();
    before.selectNodeContents(this.holder);
    const side = before.comparePoint(node, offset);
    if (side) return side < 0 ? 0 : this.characters.length;
    const piece = node.nodeType === Node.TEXT_NODE ? node.parentElement : null;
    if (piece) before.setStart(piece, 0);
    before.setEnd(node, offset);
    return Number(piece?.dataset.start ?? 0) + [...before.toString()].length;
  }

  selection() {
    const chosen = getSelection();
    if (!chosen.rangeCount) return null;
    const range = chosen.getRangeAt(0);
    const start = this.offsetAt(range.startContainer, range.startOffset);
    const end = this.offsetAt(range.endContainer, range.endOffset);
    return start < end ? { kind: "selection", start, end } : null;
  }

  select(start, end) {
    const pieces = this.pieces(start, end);
    const point = (piece, place) => [piece.firstChild, this.slice(Number(piece.dataset.start), place).length];
    getSelection().setBaseAndExtent(...point(pieces[0], start), ...point(pieces.at(-1), end));
    const box = getSelection().getRangeAt(0).getBoundingClientRect();
    const frame = this.holder.getBoundingClientRect();
    this.holder.scrollBy(0, Math.min(0, box.top - frame.top - 40) || Math.max(0, box.bottom - frame.bottom + 40));
  }

  // The nearest run of letters or of digits from this place on, or back.
  wordFrom(place, step) {
    const sort = (at) => ["", "letter", "digit"][/([\p{L}\p{M}])|(\p{N})|/u.exec(this.characters[at] ?? "").findLastIndex(Boolean)];
    let at = step > 0 ? place : place - 1;
    while (at >= 0 && at < this.characters.length && !sort(at)) at += step;
    if (!sort(at)) return null;
    let [start, end] = [at, at + 1];
    while (sort(start - 1) === sort(at)) start--;
    while (sort(end) === sort(at)) end++;
    return { start, end };
  }

  wordOnLine({ start, end }, step) {
    this.select(start, end);
    const chosen = getSelection();
    chosen.collapseToStart();
    chosen.modify("move", step > 0 ? "forward" : "backward", "line");
    const place = this.offsetAt(chosen.focusNode, chosen.focusOffset);
    const word = this.wordFrom(place, 1);
    return step < 0 && !(word?.start < start) ? this.wordFrom(place, -1) : word;
  }
}
