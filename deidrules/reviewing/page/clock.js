// Active time: the gaps between keys, clicks, scrolling and mouse moves. A long gap is a pause, and does not count.

const LONGEST_GAP = 60_000; // milliseconds

let last = null;
let unreported = 0;

function tick() {
  const now = performance.now();
  if (last !== null && now - last <= LONGEST_GAP) unreported += now - last;
  last = document.hasFocus() ? now : null;
}

for (const name of ["keydown", "pointerdown", "pointermove", "wheel", "focus"]) addEventListener(name, tick, true);
addEventListener("blur", () => {
  tick();
  last = null;
});
tick();

// The seconds since it was last asked.
export function takeSeconds() {
  const seconds = unreported / 1000;
  unreported = 0;
  return seconds;
}
