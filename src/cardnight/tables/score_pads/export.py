"""A score sheet as a spreadsheet."""

import csv
import io
import unicodedata

from cardnight.tables.score_pads.sheet import ScoreSheet


def as_csv(sheet: ScoreSheet) -> bytes:
    """The sheet as CSV, with a byte order mark for Excel. Scores that do not count come after the total."""
    text = io.StringIO()
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    rows.writerow([sheet.pad.HAND.title(), *(_formula_escaped(str(name)) for name in sheet.side_names)])
    if sheet.setup.scores:
        rows.writerow(["Start", *sheet.pad.starting_totals()])
    hands = list(enumerate(sheet.hands, 1))
    rows.writerows(
        [number, *sheet.counted_points(row_id)] for number, row_id in hands if sheet.counted(row_id)
    )
    rows.writerow(["Total", *sheet.totals()])
    for number, row_id in hands:
        late = sheet.late_points(row_id)
        if any(score is not None for score in late):
            rows.writerow([f"{number} (not counted)", *late])
    return text.getvalue().encode("utf-8-sig")


def _formula_escaped(name: str) -> str:
    """Escapes a name that a spreadsheet would run as a formula. Some also split cells at semicolons."""
    parts = name.split(";")
    starts = [unicodedata.normalize("NFKC", part).lstrip(' "')[:1] for part in parts]
    return ";".join(
        f"'{part}" if start in ("=", "+", "-", "@") else part
        for part, start in zip(parts, starts, strict=True)
    )
