// Everything on the table that overlaps, is cut off or is too small to tap or read, as a list of sentences.
() => {
  const TOUCH = 44;
  const SLIVER = 21;
  const LEAST_TEXT = 12;
  const LEEWAY = 1.5;
  const flaws = [];
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.getBoundingClientRect().width > 1);
  const named = (it) =>
    `${it.className || it.id || it.tagName} "${it.closest("[data-id]")?.dataset.id ?? it.textContent}"`;
  // The foot of a hand goes behind the table's edge.
  const boxOf = (it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    const edge = it.closest("#mine .hand") && it.closest("#mine").getBoundingClientRect().bottom;
    const isUnderPlate = edge && document.querySelector("#me .plate")?.getBoundingClientRect().top;
    return { left, right, top, bottom: Math.min(bottom, edge || bottom, isUnderPlate || bottom) };
  };
  const overlap = (one, other) => {
    const [a, b] = [boxOf(one), boxOf(other)];
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    return Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > LEEWAY;
  };
  const pairs = (list) => list.flatMap((one, at) => list.slice(at + 1).map((other) => [one, other]));

  if (document.documentElement.scrollWidth > visualViewport.width) flaws.push("the page scrolls sideways");
  const [felt, actions] = ["#felt", "#actions"].map((id) => document.querySelector(id));
  if (felt.scrollHeight > felt.clientHeight + 1)
    flaws.push(`the felt scrolls by ${felt.scrollHeight - felt.clientHeight} px`);
  if (actions.scrollWidth > actions.clientWidth + 1) flaws.push("the buttons scroll");

  const pieces = shown(`#board :is(.card > .picture, .vacancy, .figure, .label, .caption, .head, .who),
    :is(#note, #prompt):not(.floats), #dock button, .toolbar .tool`);
  for (const piece of [...pieces, ...shown(".floats, .says")]) {
    const box = boxOf(piece);
    const area = piece.matches(".floats") ? null : piece.closest("#felt, #bar");
    const room = (area ?? document.body).getBoundingClientRect();
    const beyond = [room.left - box.left, box.right - room.right, room.top - box.top, box.bottom - room.bottom];
    if (Math.max(...beyond) > LEEWAY) flaws.push(`${named(piece)} is cut off`);
  }
  // The button for talking is the viewer's own plate.
  const wholeOf = (piece) =>
    piece.matches("#talk") ? document.querySelector("#me .plate") : piece.closest(".spot, .plate");
  const atRest = pieces.filter((piece) => !piece.closest("[aria-pressed=true]"));
  for (const [one, other] of pairs(atRest)) {
    const whole = wholeOf(one);
    if (!(whole && whole === wholeOf(other)) && overlap(one, other))
      flaws.push(`${named(one)} overlaps ${named(other)}`);
  }
  for (const text of shown("#board :is(.label, .caption, .name), .toolbar h1"))
    if (text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 4)
      flaws.push(`${named(text)} is cut short`);
  for (const text of shown(":is(#board, .toolbar) :not(svg *)")) {
    const hasWords = [...text.childNodes].some((node) => node instanceof Text && node.data.trim());
    const size = Number.parseFloat(getComputedStyle(text).fontSize);
    if (hasWords && size < LEAST_TEXT) flaws.push(`${named(text)} is written at ${size} px`);
  }

  const buttons = "#board [data-pick]:not(:is(.hand, .fan.is-open) *), #dock button, .toolbar .tool";
  for (const kind of [buttons, ".spot > .lit", ".group > .lit"]) {
    for (const button of shown(kind)) {
      const { width, height } = button.getBoundingClientRect();
      if (Math.min(width, height) < TOUCH - 0.5) flaws.push(`${named(button)} is only ${width} by ${height}`);
    }
    for (const [one, other] of pairs(shown(kind)))
      if (overlap(one, other)) flaws.push(`${named(one)} shares its touch area with ${named(other)}`);
  }

  // A card in a fan is found by sliding along it, so a sliver will do. Its rank and its suit must show.
  for (const card of shown(":is(.hand, .fan.is-open) [data-pick]")) {
    const { offsetWidth: width, offsetHeight: height } = card;
    if (width < SLIVER || height < TOUCH) flaws.push(`${card.dataset.card} is only ${width} by ${height}`);
    for (const mark of card.querySelectorAll(".art > g > :nth-last-child(-n + 3):not(:last-child)")) {
      const box = mark.getBoundingClientRect();
      const hit = document.elementFromPoint(box.x + box.width / 2, box.y + Math.min(box.height / 2, 12));
      if (card.dataset.card !== "JK" && !card.contains(hit)) flaws.push(`${card.dataset.card} is hidden`);
    }
  }
  return flaws;
};
