/** Finishing what the server has sent: drawing its pictures, and wiring its buttons. */

import { all, draw } from "./dom.js";
import { picture } from "./pictures.js";
import { wireSharing } from "./sharing.js";

/** @param {ParentNode} within */
export function finish(within) {
  wireSharing(within);
  for (const holder of all("[data-pictures]", within)) {
    const codes = (holder.dataset.pictures ?? "").split(" ");
    holder.style.setProperty("--count", String(codes.length));
    draw(holder, codes.map(picture));
    all(".picture", holder).forEach((each, at) => {
      each.style.setProperty("--at", String(at));
    });
  }
  for (const printer of all("[data-prints]", within)) printer.onclick = () => print();
}
