// Everything on the table that overlaps, is cut off or is too small to tap, as a list of sentences.
() => {
  const TOUCH = 44;
  const LEEWAY = 1.5;
  const flaws = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getBoundingClientRect().width > 1);
  const named = (it) =>
    `${it.className || it.id || it.tagName} "${it.closest("[data-id]")?.dataset.id ?? it.textContent}"`;
  const overlap = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > LEEWAY;
  };
  const pairs = (list) => list.flatMap((one, at) => list.slice(at + 1).map((other) => [one, other]));

  if (document.documentElement.scrollWidth > visualViewport.width) flaws.push("the page scrolls sideways");
  for (const area of shown("#felt, #mine"))
    if (area.scrollHeight > area.clientHeight + 1)
      flaws.push(`${area.id} scrolls by ${area.scrollHeight - area.clientHeight} px`);

  const pieces = shown(`#board :is(.card > .picture, .vacancy, .figure, .label, .caption, .who, .seat-note),
    #note, #prompt, #actions button, .toolbar .tool`);
  for (const piece of pieces) {
    const box = piece.getBoundingClientRect();
    const room = (piece.closest("#felt, #mine") ?? document.body).getBoundingClientRect();
    const beyond = [room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom];
    if (Math.max(...beyond) > LEEWAY) flaws.push(`${named(piece)} is cut off`);
  }
  const atRest = pieces.filter((piece) => !piece.closest("[aria-pressed=true]"));
  for (const [one, other] of pairs(atRest)) {
    const areFanned = one.closest(".spot") && one.closest(".spot") === other.closest(".spot");
    if (!areFanned && overlap(one, other)) flaws.push(`${named(one)} overlaps ${named(other)}`);
  }
  for (const text of shown("#board :is(.label, .caption, .name), .toolbar h1"))
    if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 4)
      flaws.push(`${named(text)} is cut short`);

  for (const kind of ["#board [data-pick], #actions button, .toolbar .tool", ".spot > .lit", ".group > .lit"]) {
    for (const button of shown(kind)) {
      const { width, height } = button.getBoundingClientRect();
      if (Math.min(width, height) < TOUCH - 0.5) flaws.push(`${named(button)} is only ${width} by ${height}`);
    }
    for (const [one, other] of pairs(shown(kind)))
      if (overlap(one, other)) flaws.push(`${named(one)} shares its touch area with ${named(other)}`);
  }
  return flaws;
};
