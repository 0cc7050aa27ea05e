// Chooses the lines to keep when the places that a step concerns are too far apart to see at once.

// `lines` are those on show, in order. All of `needed` stay; `wanted` follow in order, and then the
// lines around them, for as long as everything fits in `capacity` rows. Returns null if no fold is
// called for.
export function linesToKeep(scene, lines, [needed, wanted], capacity, withBadgeRow) {
  const placeOf = new Map(lines.map((line, place) => [line, place]));
  const places = (some) => some.map((line) => placeOf.get(line)).filter((place) => place !== undefined);
  const rowsAt = (place) => scene.lines[lines[place]].rows.length + Number(withBadgeRow.has(lines[place]));
  const all = places([...needed, ...wanted]).sort((a, b) => a - b);
  let span = 0;
  for (let place = all[0]; place <= all.at(-1) && span <= capacity; place++) span += rowsAt(place);
  if (span <= capacity) return null;

  const kept = new Set();
  let rows = -1; // each run of lines brings a fold with it, and the first fold may be out of sight
  const keep = (place, isNeeded = false) => {
    if (kept.has(place) || place < 0 || place >= lines.length) return false;
    const cost = rowsAt(place) + 1 - [place - 1, place + 1].filter((near) => kept.has(near)).length;
    if (!isNeeded && rows + cost > capacity) return false;
    rows += cost;
    kept.add(place);
    return true;
  };
  const labelsAbove = (place) => {
    const labels = scene.blocks[scene.lines[lines[place]].block]?.labels ?? [];
    return places(labels.map(([label]) => label));
  };
  const isLabel = (place) => labelsAbove(place).includes(place);

  for (const place of places(needed)) keep(place, true);
  for (const place of places(needed).filter(isLabel)) keep(place + 1);
  for (const place of places(wanted)) keep(place);
  for (const place of [...kept].flatMap(labelsAbove)) keep(place);
  for (let isGrowing = true; isGrowing; ) {
    isGrowing = [...kept].flatMap((place) => [keep(place + 1), keep(place - 1)]).some(Boolean);
  }
  // A fold of one line would take as much room as the line.
  for (const place of Array.from(kept)) if (kept.has(place + 2) && rowsAt(place + 1) === 1) keep(place + 1, true);
  return new Set([...kept].map((place) => lines[place]));
}
