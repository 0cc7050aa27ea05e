// Reads what packing.py wrote.
import { pushTo } from "./dom.js";
import { fromBase64 } from "./files.js";

export function inflate(packed) {
  const stream = new Blob([fromBase64(packed)]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).json();
}

/** @returns {Promise<Scene>} */
export async function unpack(packed) {
  const scene = await inflate(packed);
  scene.lines = scene.lines.map(([rows, block, sourceLine, hidden]) => {
    return { rows, block, sourceLine, hidden };
  });
  scene.tables = scene.tables.map(([title, columns, newestFirst, hideEmpty], index) => {
    return { title, columns, newestFirst, hideEmpty, kind: `row${index}` };
  });
  scene.shortNames = new Map(Object.entries(scene.shortNames));
  scene.fullNames = new Map(Object.entries(scene.fullNames ?? {}));

  const complete = (step) => {
    const sourceLine = scene.lines[step.at]?.sourceLine;
    return { reason: "", phase: "", also: [], quiet: [], edges: [], tags: {}, changes: [], sourceLine, ...step };
  };
  scene.steps = scene.steps.map(complete);
  scene.walksFrom = new Map();
  scene.walks.forEach((walk, index) => {
    walk.steps = walk.steps.map(complete);
    pushTo(scene.walksFrom, walk.line, index);
  });
  return scene;
}

export function plainText(pieces) {
  return pieces.map((piece) => piece.slice(1)).join("");
}

// The lines that a step adds (true) and removes (false). The start has no difference to show.
/** @param {Step} step */
export function differenceOf(step, number) {
  const quiet = new Set(step.quiet);
  const changes = step.changes.filter(([kind, line]) => number > 0 && kind === "shown" && !quiet.has(line));
  return new Map(changes.map(([, line, shown]) => [line, Boolean(shown)]));
}
