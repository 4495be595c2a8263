/** The sheet on which a hand is entered or corrected. */

import { draw, h, one } from "../dom.js";
import { drawField } from "./fields.js";
import { ask } from "./requests.js";

/** @import { Marks, Sheet } from "./types.js" */

const dialog = /** @type {HTMLDialogElement} */ (one("#entry-sheet"));
one(".closer", dialog).onclick = () => dialog.close();

export class Entry {
  #side = 0;
  #previews = 0;
  #note = { text: "", isError: false };

  /**
   * @param {Sheet} sheet
   * @param {number} at
   * @param {(sheet: Sheet) => void} onSaved
   */
  constructor(sheet, at, onSaved) {
    const hand = sheet.hands[at];
    this.sheet = sheet;
    this.at = at;
    this.onSaved = onSaved;
    this.byTapping = Boolean((hand ?? sheet.hands.at(-1))?.marks);
    this.totals = sheet.sides.map((_, side) => String(hand?.points[side] ?? ""));
    /** @type {Marks[]} */
    this.marks = structuredClone(hand?.marks) ?? sheet.sides.map(() => ({}));
    this.#side = Math.max(hand?.points.indexOf(null) ?? 0, 0);
  }

  open() {
    this.#draw();
    dialog.showModal();
  }

  #draw() {
    const { sheet, at } = this;
    draw(one("#entry-title"), `${sheet.noun[0].toUpperCase()}${sheet.noun.slice(1)} ${at + 1}`);
    const how = tabs("How to enter it", ["Totals", "Tap it in"], Number(this.byTapping), (chosen) => {
      this.byTapping = chosen === 1;
      this.#changed();
    });
    draw(one("#entry"), how, this.byTapping ? this.#tapping() : this.#typing());
    one("#entry-note").className = this.#note.isError ? "error" : "facts";
    draw(one("#entry-note"), this.#note.text);
    const remove = () => confirm(`Remove this ${sheet.noun} from the pad?`) && this.#save({});
    const save = () => this.#save(this.byTapping ? { marks: this.marks } : { totals: this.totals });
    draw(
      one("#entry-buttons"),
      at < sheet.hands.length && h("button", { key: "remove", onclick: remove }, "Remove"),
      h("button.primary", { key: "save", onclick: save }, "Save"),
    );
  }

  #typing() {
    return this.sheet.sides.map(({ name }, side) => {
      /** @param {string} text */
      const set = (text) => {
        this.totals[side] = text;
        this.#changed();
      };
      /** @param {Event} event */
      const oninput = (event) => set(/** @type {HTMLInputElement} */ (event.target).value);
      const text = this.totals[side];
      // A phone's number keys have no minus sign.
      const flip = () => set(text.startsWith("-") ? text.slice(1) : `-${text}`);
      return h(
        "div.counter",
        { key: `total${side}` },
        h("bdi", {}, name),
        h("button", { "aria-label": `Plus or minus for ${name}`, onclick: flip }, "±"),
        h("input.total", { inputmode: "numeric", "aria-label": `Score for ${name}`, value: text, oninput }),
      );
    });
  }

  #tapping() {
    const names = this.sheet.sides.map(({ name }) => name);
    const whose = tabs("Whose", names, this.#side, (chosen) => {
      this.#side = chosen;
      this.#changed();
    });
    return [
      whose,
      ...this.sheet.fields.map((field) => drawField(field, this.marks[this.#side], () => this.#changed())),
    ];
  }

  async #changed() {
    const preview = ++this.#previews;
    if (!this.byTapping) this.#note = { text: "", isError: false };
    this.#draw();
    if (!this.byTapping) return;
    const reply = await ask("POST", `/${this.at}/preview`, {
      version: this.sheet.version,
      marks: this.marks,
    });
    if (preview !== this.#previews) return;
    /** @type {[string, number][]} */
    const lines = reply.lines?.[this.#side] ?? [];
    const sum = lines.reduce((total, [, points]) => total + points, 0);
    const working = lines.map(([label, points]) => `${label}: ${points}`).join(" · ");
    this.#note = { text: reply.error ?? (working && `${working}. In all: ${sum}`), isError: false };
    this.#draw();
  }

  /** @param {object} entry */
  async #save(entry) {
    this.#previews++;
    const reply = await ask("PUT", `/${this.at}`, { version: this.sheet.version, ...entry });
    if (!reply.error) {
      dialog.close();
      return this.onSaved(reply);
    }
    this.#note = { text: reply.error, isError: true };
    const now = await ask("GET", "");
    if (!now.error) this.sheet = now;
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
