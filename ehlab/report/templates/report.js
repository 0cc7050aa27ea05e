// Tables that sort and filter, and folded parts that open for printing.
const FEW_ROWS = 8; // which need no filter
const collator = new Intl.Collator("en", { numeric: true });

function makeSortable(table) {
  const body = table.tBodies[0];
  const original = [...body.rows];
  const headings = [...table.tHead.rows[0].cells];
  for (const heading of headings) {
    const isFigure = heading.classList.contains("figure");
    const cycle = isFigure ? ["descending", "ascending"] : ["ascending", "descending"];
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => {
      // A third click gives the report's own order again.
      const order = cycle[cycle.indexOf(heading.getAttribute("aria-sort")) + 1];
      for (const other of headings) other.removeAttribute("aria-sort");
      if (order) heading.setAttribute("aria-sort", order);
      body.append(...(order ? sorted(original, heading.cellIndex, isFigure, order) : original));
    });
  }
}

// Blank cells go last in either order.
function sorted(rows, column, isFigure, order) {
  const sign = order === "ascending" ? 1 : -1;
  const compare = isFigure ? (a, b) => a - b : collator.compare;
  return rows
    .map((row) => [row.cells[column].textContent, row])
    .sort(([a], [b]) => (a && b ? sign * compare(a, b) : Number(!a) - Number(!b)))
    .map(([, row]) => row);
}

function addFilter(box, rows) {
  const searched = (cell) => `${cell.textContent} ${cell.title}`.toLowerCase();
  const texts = rows.map((row) => [...row.cells].map(searched).join(" "));
  const input = Object.assign(document.createElement("input"), { type: "search" });
  input.placeholder = "Filter the rows";
  input.setAttribute("aria-label", input.placeholder);
  const count = document.createElement("output");
  const apply = () => {
    const words = input.value.toLowerCase().split(/\s+/).filter(Boolean);
    rows.forEach((row, index) => (row.hidden = !words.every((word) => texts[index].includes(word))));
    const shown = rows.filter((row) => !row.hidden).length;
    count.value = words.length
      ? `${shown} of ${rows.length} rows match “${input.value}”`
      : `${rows.length} rows`;
  };
  input.addEventListener("input", apply);
  apply();
  const bar = Object.assign(document.createElement("div"), { className: "filter" });
  bar.append(input, count);
  box.before(bar);
}

for (const box of document.querySelectorAll(".eh-frame")) {
  const table = box.querySelector("table");
  const rows = [...table.tBodies[0].rows];
  if (rows.length > 1) makeSortable(table);
  if (rows.length > FEW_ROWS) addFilter(box, rows);
}

let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("section > details:not([open])")];
  for (const details of folded) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of folded) details.open = false;
});
