/** The sheet on which a hand is entered or corrected. */

import { all, draw, h, one } from "../dom.js";
import { signed, t } from "../words.js";
import { carefulButton } from "./buttons.js";
import { Draft } from "./draft.js";
import { drawField } from "./fields.js";
import { ask, Writer } from "./requests.js";

/** @import { Preview, Sheet } from "../wire.js" */

const dialog = /** @type {HTMLDialogElement} */ (one("#entry-sheet"));
one(".closer", dialog).onclick = () => dialog.close();
dialog.onkeydown = (event) => {
  const boxes = /** @type {HTMLInputElement[]} */ (all("input.total", dialog));
  const at = boxes.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key !== "Enter" || at < 0) return;
  event.preventDefault();
  const unfilled = boxes.slice(at + 1).find((box) => !box.value);
  if (unfilled) unfilled.focus();
  else shown?.saveUnlessInConflict();
};

/** @type {Entry | undefined} The open entry. Late replies to any other must not redraw the dialog. */
let shown;

export class Entry {
  #side = 0;
  #requests = 0;
  #note = { text: "", isError: false };
  /** @type {{unseen: string, isRemoving: boolean} | null} */
  #conflict = null;

  /**
   * @param {Sheet} sheet
   * @param {number} id
   * @param {(sheet: Sheet) => void} onNews
   * @param {number} [side] Whose taps to show first.
   */
  constructor(sheet, id, onNews, side) {
    const hand = sheet.hands.find((each) => each.id === id);
    this.sheet = sheet;
    this.onNews = onNews;
    this.isNew = !hand;
    this.number = (hand ? sheet.hands.indexOf(hand) : sheet.hands.length) + 1;
    this.writer = new Writer(id, hand?.revision ?? "");
    this.draft = new Draft(sheet, hand);
    this.byTapping = Boolean((hand ?? sheet.hands.at(-1))?.marks.some(Boolean));
    this.#side = side ?? Math.max(hand?.points.indexOf(null) ?? 0, 0);
  }

  open() {
    shown = this;
    this.#changed();
    dialog.showModal();
  }

  saveUnlessInConflict() {
    if (!this.#conflict) this.#send(false);
  }

  #draw() {
    if (shown !== this) return;
    const { noun } = this.sheet;
    const title = t("{noun} {number}", { noun, number: this.number });
    draw(one("#entry-title"), title[0].toUpperCase() + title.slice(1));
    const how = tabs(
      t("How to enter it"),
      [t("Totals"), t("Tap it in")],
      Number(this.byTapping),
      (chosen) => {
        this.byTapping = chosen === 1;
        this.#changed();
      },
    );
    draw(
      one("#entry"),
      this.sheet.fields.length > 0 && how,
      this.byTapping ? this.#tapping() : this.#typing(),
    );
    one("#entry-note").className = this.#note.isError ? "error" : "facts";
    draw(one("#entry-note"), this.#note.text);
    draw(one("#entry-buttons"), this.#conflict ? this.#choices(this.#conflict) : this.#buttons());
  }

  #buttons() {
    return [
      !this.isNew && carefulButton("button", t("Remove"), () => this.#send(true)),
      carefulButton("button.primary", t("Save"), () => this.#send(false)),
    ];
  }

  /** @param {{unseen: string, isRemoving: boolean}} conflict */
  #choices({ unseen, isRemoving }) {
    const { hands, next, noun } = this.sheet;
    const isThere = Boolean(this.draft.hand);
    const overwrite = () => {
      this.writer.seen.push(unseen);
      this.#send(isRemoving);
    };
    const mayAdd = this.isNew && next !== null && !hands.some((hand) => hand.id === next);
    const add = () => {
      this.writer = new Writer(Number(next), "");
      this.number = hands.length + 1;
      this.draft.hand = undefined;
      this.#send(false);
    };
    const label = isRemoving
      ? t("Remove it anyway")
      : isThere
        ? t("Replace with mine")
        : t("Put it back with mine");
    return [
      (isThere || !this.isNew) && carefulButton("button", label, overwrite),
      mayAdd &&
        carefulButton("button", t("Add mine as {noun} {number}", { noun, number: hands.length + 1 }), add),
      carefulButton("button.primary", isThere ? t("Keep theirs") : t("Leave it out"), () => dialog.close()),
    ];
  }

  #typing() {
    return this.sheet.sides.map(({ name }, side) => {
      /** @param {string} text */
      const set = (text) => {
        this.draft.type(side, text);
        this.#changed();
      };
      /** @param {Event} event */
      const oninput = (event) => set(/** @type {HTMLInputElement} */ (event.target).value);
      const text = this.draft.total(side);
      // A phone's number keys have no minus sign.
      const flip = () => set(text.startsWith("-") ? text.slice(1) : `-${text}`);
      return h(
        "div.counter",
        { key: `total${side}` },
        h("bdi", {}, name),
        h("button", { "aria-label": t("Plus or minus for {name}", { name }), onclick: flip }, "±"),
        h("input.total", {
          inputmode: "numeric",
          "aria-label": t("Score for {name}", { name }),
          value: text,
          oninput,
        }),
      );
    });
  }

  #tapping() {
    const names = this.sheet.sides.map(({ name }) => name);
    const whose = tabs(t("Whose"), names, this.#side, (chosen) => {
      this.#side = chosen;
      this.#changed();
    });
    const fields = this.sheet.fields.map((field) =>
      drawField(field, this.draft.marks(this.#side), (marks) => {
        this.draft.tap(this.#side, marks);
        this.#changed();
      }),
    );
    return [whose, ...fields];
  }

  /** Redraw, and ask the server what the taps are worth. A conflict's note stays up with its choices. */
  async #changed() {
    const request = ++this.#requests;
    if (!this.byTapping && !this.#conflict) this.#note = { text: "", isError: false };
    this.#draw();
    if (!this.byTapping && !this.draft.hasTaps) return;
    const reply = await ask("POST", `/${this.writer.hand}/preview`, { sides: this.draft.sides });
    if (request !== this.#requests) return;
    this.draft.worth = reply.points;
    if (!this.#conflict) this.#note = { text: reply.error ?? this.#working(reply), isError: false };
    this.#draw();
  }

  /** @param {Preview} preview */
  #working({ points, lines }) {
    const total = signed(points[this.#side]);
    if (!this.byTapping || !total) return "";
    const working = lines[this.#side].map(([label, worth]) => `${label}: ${signed(worth)}`).join(" · ");
    return working
      ? t("{working}. In all: {total}", { working, total })
      : t("Typed as {total}. Tapping here replaces that.", { total });
  }

  /**
   * @param {boolean} isRemoving
   * @returns {Promise<void>}
   */
  async #send(isRemoving) {
    const request = ++this.#requests;
    this.#conflict = null;
    this.#note = { text: t("Saving…"), isError: false };
    this.#draw();
    const { writer, draft } = this;
    const reply = await (isRemoving
      ? writer.send("POST", "/remove")
      : writer.send("PUT", "", { sides: draft.sides }));
    if (!reply.error || reply.sheet) this.onNews(reply.sheet ?? reply);
    if (shown !== this || request !== this.#requests) return;
    if (!reply.error) return dialog.close();
    this.#note = { text: reply.error, isError: true };
    if (reply.sheet) {
      this.sheet = reply.sheet;
      const theirs = this.sheet.hands.find((hand) => hand.id === writer.hand);
      const canBothStand = !isRemoving && draft.fitsBeside(theirs);
      draft.hand = theirs;
      if (theirs) this.number = this.sheet.hands.indexOf(theirs) + 1;
      if (canBothStand) {
        writer.seen.push(reply.unseen);
        return this.#send(false);
      }
      this.#conflict = { unseen: reply.unseen, isRemoving };
    }
    this.#draw();
  }
}

/**
 * @param {string} name
 * @param {string[]} labels
 * @param {number} chosen
 * @param {(chosen: number) => void} choose
 */
function tabs(name, labels, chosen, choose) {
  const options = labels.map((label, at) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: at === chosen, onchange: () => choose(at) }),
      h("span", {}, h("bdi", {}, label)),
    ),
  );
  return h("fieldset.choices", { key: name, "aria-label": name }, options);
}
