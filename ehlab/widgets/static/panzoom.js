// Drag to pan; Ctrl with the wheel, or a pinch, to zoom. The plain wheel still scrolls the page.

const READABLE_SCALE = 0.8;
const SMALLEST_OPENING_SCALE = 0.62;
const DRAG_THRESHOLD = 4;
const MARGIN = 12;

export class PanZoom {
  x = 0;
  y = 0;
  scale = 1;
  dragged = false;

  constructor(frame, content) {
    this.frame = frame;
    this.content = content;
    frame.addEventListener("pointerdown", (event) => this.#drag(event));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  #place(x, y, scale = this.scale) {
    Object.assign(this, { x, y, scale });
    this.content.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  }

  #drag(down) {
    if (down.button !== 0) return;
    const { x, y } = this;
    const finished = new AbortController();
    const options = { signal: finished.signal };
    this.dragged = false;
    const move = (event) => {
      const [dx, dy] = [event.clientX - down.clientX, event.clientY - down.clientY];
      this.dragged ||= Math.hypot(dx, dy) > DRAG_THRESHOLD;
      if (this.dragged) this.#place(x + dx, y + dy);
    };
    window.addEventListener("pointermove", move, options);
    window.addEventListener("pointerup", () => finished.abort(), options);
    window.addEventListener("pointercancel", () => finished.abort(), options);
  }

  #wheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const { left, top } = this.frame.getBoundingClientRect();
    const factor = Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120);
    this.zoom(factor, event.clientX - left, event.clientY - top);
  }

  zoom(factor, x = this.frame.clientWidth / 2, y = this.frame.clientHeight / 2) {
    const scale = Math.max(0.01, Math.min(3, this.scale * factor));
    const ratio = scale / this.scale;
    this.#place(x - (x - this.x) * ratio, y - (y - this.y) * ratio, scale);
  }

  fit({ width, height }) {
    const { clientWidth, clientHeight } = this.frame;
    const scale = Math.min(1.1, (clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height);
    this.#place((clientWidth - width * scale) / 2, (clientHeight - height * scale) / 2, scale);
  }

  // Shows all of a drawing if it can then be read, and otherwise its top, above `box`.
  open(drawing, [x, , width]) {
    this.fit(drawing);
    if (this.scale >= SMALLEST_OPENING_SCALE) return;
    const { clientWidth } = this.frame;
    const across = (clientWidth - MARGIN) / drawing.width;
    const fitsAcross = across >= SMALLEST_OPENING_SCALE;
    const scale = fitsAcross ? Math.min(across, READABLE_SCALE) : READABLE_SCALE;
    const middle = fitsAcross ? drawing.width / 2 : x + width / 2;
    this.#place(clientWidth / 2 - middle * scale, MARGIN, scale);
  }

  // Centres a box along each axis on which it is out of sight.
  reveal([x, y, width, height]) {
    const along = (offset, start, size, room) => {
      const [from, to] = [offset + start * this.scale, offset + (start + size) * this.scale];
      return from >= 0 && to <= room ? offset : room / 2 - (start + size / 2) * this.scale;
    };
    const { clientWidth, clientHeight } = this.frame;
    this.#place(along(this.x, x, width, clientWidth), along(this.y, y, height, clientHeight));
  }
}
