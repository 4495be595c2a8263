import { disc, fill, line, plate, sparkle } from "./svg.js";

export function back() {
  let lattice = "";
  let stars = "";
  // One path each, rather than a <pattern>, whose id would not survive cloning.
  for (let y = 22; y <= 118; y += 16) {
    for (let x = 20; x <= 80; x += 12) {
      lattice += `M${x} ${y - 8}l6 8-6 8-6-8z`;
      if (x < 80 && y < 118) stars += sparkle(x + 6, y + 8, 3.2);
    }
  }
  return [
    fill("berry", plate(5, 4.5)),
    fill("wine", lattice),
    fill("gold", stars),
    line("gold", 1.2, plate(9.5, 2)),
    fill("berry", disc(50, 70, 29)),
    fill("navy", disc(50, 70, 25)),
    line("gold", 2, disc(50, 70, 25)),
    fill("gold", "M51 54a16 16 0 1 0 14.5 20A13.3 13.3 0 0 1 51 54z"),
    fill("cream", sparkle(60, 62, 6.5)),
  ];
}
