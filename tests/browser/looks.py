"""What a reader can really see: on paper, and where text is clipped or lies under other text."""

import subprocess

# A box that scrolls hides nothing for good, and an ellipsis says that there is more.
_HIDDEN_TEXT = """(root) => {
  const texts = [], faults = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    if (parent.closest("svg, style, option") || !parent.checkVisibility()) continue;
    if (!node.data.trim()) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (let { left, right, top, bottom } of range.getClientRects()) {
      let scrolls = false;
      for (let box = parent; box; box = box.parentElement) {
        const { overflowX, textOverflow } = getComputedStyle(box);
        if (overflowX === "visible") continue;
        const edge = box.getBoundingClientRect();
        scrolls ||= overflowX !== "hidden" || textOverflow === "ellipsis";
        if (!scrolls && right > edge.right + 1) faults.push(`clipped: ${node.data}`);
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      if (left < right && top < bottom) texts.push({ left, right, top, bottom, node });
    }
  }
  const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
  for (const [index, a] of texts.entries()) {
    for (const b of texts.slice(index + 1)) {
      const isSticky = [a, b].some(({ node }) => node.parentElement.closest("th"));
      if (!isSticky && shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > 6) {
        faults.push(`covered: ${a.node.data} by ${b.node.data}`);
      }
    }
  }
  return faults;
}"""


def hidden_text(locator):
    return locator.evaluate(_HIDDEN_TEXT)


def printed(page, folder):
    page.pdf(path=folder / "page.pdf", format="A4")
    command = ["pdftotext", "-layout", folder / "page.pdf", "-"]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
