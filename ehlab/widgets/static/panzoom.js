// Drag to pan; Ctrl with the wheel, or a pinch, to zoom. The plain wheel still scrolls the page.

const READABLE_SCALE = 0.8;
const SMALLEST_OPENING_SCALE = 0.62;
const SMALLEST_SCALE_FOR_TWO = 0.45;
const DRAG_THRESHOLD = 4;
const MARGIN = 12;
const NEAR = 150;
const SMALLEST_LETTERED_SCALE = 0.25;

function enclosing(...boxes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}

export class PanZoom {
  x = 0;
  y = 0;
  scale = 1;
  width = 0;
  height = 0;
  dragged = false;
  #chosenScale = 1; // `reveal` may go below it for one step

  // `onMove` hears when the user has moved or zoomed the picture.
  constructor(frame, content, onMove) {
    this.onMove = onMove;
    this.frame = frame;
    this.content = content;
    frame.addEventListener("pointerdown", (event) => this.#drag(event));
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  measure() {
    [this.width, this.height] = [this.frame.clientWidth, this.frame.clientHeight];
  }

  isNear([x, y, width, height]) {
    const along = (offset, start, size, room) => {
      return offset + (start + size) * this.scale > -NEAR && offset + start * this.scale < room + NEAR;
    };
    return along(this.x, x, width, this.width) && along(this.y, y, height, this.height);
  }

  #place(x, y, scale = this.scale) {
    this.content.classList.toggle("eh-far", scale < SMALLEST_LETTERED_SCALE);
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
      if (!this.dragged) return;
      this.#place(x + dx, y + dy);
      this.onMove();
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

  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const scale = Math.max(0.01, Math.min(3, this.scale * factor));
    const ratio = scale / this.scale;
    this.#chosenScale = scale;
    this.#place(x - (x - this.x) * ratio, y - (y - this.y) * ratio, scale);
    this.onMove();
  }

  fit(drawing) {
    this.#centre(drawing, this.#fittingScale(drawing));
    this.onMove();
  }

  #fittingScale({ width, height }) {
    return Math.min(1.1, (this.width - MARGIN) / width, (this.height - MARGIN) / height);
  }

  #centre({ width, height }, scale) {
    this.#chosenScale = scale;
    this.#place((this.width - width * scale) / 2, (this.height - height * scale) / 2, scale);
  }

  // Shows all of a drawing if it can then be read, and otherwise its top, above `box`.
  open(drawing, [x, , width]) {
    const whole = this.#fittingScale(drawing);
    if (whole >= SMALLEST_OPENING_SCALE) return this.#centre(drawing, whole);
    const across = (this.width - MARGIN) / drawing.width;
    const fitsAcross = across >= SMALLEST_OPENING_SCALE;
    const scale = fitsAcross ? Math.min(across, READABLE_SCALE) : READABLE_SCALE;
    const middle = fitsAcross ? drawing.width / 2 : x + width / 2;
    this.#chosenScale = scale;
    this.#place(this.width / 2 - middle * scale, MARGIN, scale);
  }

  // Shows `box`, and `other` with it where both can still be read.
  reveal(drawing, box, other) {
    const both = other && enclosing(box, other);
    const fitting = both && this.#fittingScale({ width: both[2], height: both[3] });
    const showsBoth = fitting >= Math.min(SMALLEST_SCALE_FOR_TWO, this.#chosenScale);
    this.scale = showsBoth ? Math.min(this.#chosenScale, fitting) : this.#chosenScale;
    this.#bringIntoSight(drawing, showsBoth ? both : box);
  }

  // Brings a box to the middle along each axis on which it, or what lies next to it, is out of sight.
  #bringIntoSight(drawing, [x, y, width, height]) {
    const along = (offset, start, size, whole, room) => {
      const [from, to] = [offset + start * this.scale, offset + (start + size) * this.scale];
      const margin = room / 6;
      const isClearBefore = from >= margin || (offset >= 0 && from >= 0);
      const isClearAfter = to <= room - margin || offset + whole * this.scale <= room;
      if (isClearBefore && isClearAfter) return offset;
      const spare = room - whole * this.scale;
      const centred = room / 2 - (start + size / 2) * this.scale;
      return spare >= 0 ? spare / 2 : Math.max(spare - MARGIN, Math.min(MARGIN, centred));
    };
    this.#place(
      along(this.x, x, width, drawing.width, this.width),
      along(this.y, y, height, drawing.height, this.height),
    );
  }
}
