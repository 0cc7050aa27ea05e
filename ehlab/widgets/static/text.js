// The current step as plain text, for a bug report. The IR keeps its real names.
import { plainText } from "./scene.js";
import { rowsOf } from "./tables.js";

/** @param {Table} table @param {StepView} view */
function tableText(table, view) {
  const rows = [table.columns, ...rowsOf(table, view).map(([, row]) => row.cells)];
  if (rows.length === 1) return [];
  const widths = table.columns.map((_, column) => {
    return rows.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0);
  });
  const line = (row) => row.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd();
  return [table.title, ...rows.map(line), ""];
}

function listingText({ scene, cells, step, difference }) {
  return scene.lines.flatMap((line, index) => {
    if (!cells.of("shown").has(index) && !difference.has(index)) return [];
    const sign = { true: "+", false: "-" }[difference.get(index)] ?? (step.at === index ? ">" : " ");
    const opensBlock = scene.blocks[line.block]?.labels.some(([label]) => label === index);
    const tone = opensBlock && scene.tones[cells.of("colour").get(line.block)]?.[0];
    const notes = [tone, cells.of("badge").get(index)?.[0], cells.of("mark").get(index)].filter(Boolean);
    const rows = line.rows.map((pieces) => `${sign} ${plainText(pieces)}`);
    if (notes.length) rows[0] += `  ; ${notes.join(", ")}`;
    return rows;
  });
}

/** @param {StepView} view */
export function asText(view) {
  const { scene, step, number, timeline } = view;
  return [
    [scene.title, scene.subtitle].filter(Boolean).join(": "),
    ...scene.notices.map(([, text]) => text),
    `Step ${number} of ${timeline.last}${step.phase && ` (${step.phase})`}: ${step.reason}`,
    "",
    ...scene.tables.flatMap((table) => tableText(table, view)),
    ...listingText(view),
    "",
  ].join("\n");
}
