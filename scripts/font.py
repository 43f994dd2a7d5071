"""Build Orchard Rounded: Fredoka SemiBold, with Jua's Hangul and Baloo 2's accented Latin.

Run it through scripts/font, which fetches the inputs. Equal inputs give equal bytes.
"""

import argparse
from collections.abc import Iterable
from pathlib import Path

from fontTools import subset
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FAMILY = "Orchard Rounded"
LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "–—‘’“”…•−")]
# The Latin Extended blocks with the letters of European languages and Vietnamese.
EXTENDED_LATIN = [*range(0x100, 0x250), *range(0x1E00, 0x1F00)]
# The syllables, and the single letters that an input method shows while it composes one.
HANGUL = [*range(0xAC00, 0xD7A4), *range(0x3131, 0x3164)]

# All sources have 1000 units to the em. Capitals and digits are centred on y = 340,
# so the line box is too, and Jua's syllables are lowered to match.
ASCENT = 940
DESCENT = 260
HANGUL_SHIFT = -35
# These match Baloo 2's x-height (460) and cap height (602) to Fredoka's (500 and 700).
LOWERCASE_SCALE = 500 / 460
UPPERCASE_SCALE = 700 / 602


def list_used_characters(locales: Path) -> set[int]:
    """Return the code points in the Fluent files."""
    text = "".join(path.read_text("utf-8") for path in locales.rglob("*.ftl"))
    return set(map(ord, text))


def subset_font(font: TTFont, codes: Iterable[int]) -> None:
    """Cut the font down to the glyphs of the code points, and their kerning."""
    options = subset.Options(hinting=False, layout_features=["kern"], name_IDs=["*"])
    options.notdef_outline = True
    options.drop_tables += ["STAT", "GSUB"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)


def add_glyphs(
    font: TTFont, source: TTFont, codes: Iterable[int], scale: float, shift: int = 0
) -> None:
    """Append the outlines that the source has and the font lacks, keeping the kerning."""
    names, glyphs = source.getBestCmap(), source.getGlyphSet()
    order = list(font.getGlyphOrder())
    for code in sorted((set(codes) & set(names)) - set(font.getBestCmap())):
        glyph = glyphs[names[code]]
        outline = DecomposingRecordingPen(glyphs)
        glyph.draw(outline)
        pen = TTGlyphPen(None)
        outline.replay(TransformPen(pen, (scale, 0, 0, scale, 0, shift)))
        name = f"uni{code:04X}"
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = (round(glyph.width * scale), round(glyph.lsb * scale))
        order.append(name)
        for table in font["cmap"].tables:
            table.cmap[code] = name
    font.setGlyphOrder(order)
    font["OS/2"].recalcUnicodeRanges(font)


def build_font(fredoka: Path, jua: Path, baloo: Path) -> TTFont:
    """Merge the fonts of the three npm packages."""
    font = TTFont(
        fredoka / "files/fredoka-latin-600-normal.woff", recalcTimestamp=False
    )
    font.flavor = None
    subset_font(font, LATIN)
    hangul_font = TTFont(jua / "files/jua-korean-400-normal.woff")
    add_glyphs(font, hangul_font, HANGUL, 1, HANGUL_SHIFT)
    fredoka_extended = TTFont(fredoka / "files/fredoka-latin-ext-600-normal.woff")
    add_glyphs(font, fredoka_extended, EXTENDED_LATIN, 1)
    capitals = [code for code in EXTENDED_LATIN if chr(code).isupper()]
    for block in ["latin", "latin-ext", "vietnamese"]:
        source = TTFont(baloo / f"files/baloo-2-{block}-600-normal.woff")
        add_glyphs(font, source, capitals, UPPERCASE_SCALE)
        add_glyphs(font, source, EXTENDED_LATIN, LOWERCASE_SCALE)
    return font


def set_vertical_metrics(font: TTFont) -> None:
    """Set every copy of the vertical metrics, since renderers differ in which they read."""
    hhea, os2 = font["hhea"], font["OS/2"]
    hhea.ascent = os2.sTypoAscender = os2.usWinAscent = ASCENT
    hhea.descent = os2.sTypoDescender = -DESCENT
    os2.usWinDescent = DESCENT
    hhea.lineGap = os2.sTypoLineGap = 0


def set_name_records(font: TTFont, notice: str) -> None:
    """Make the font the regular face of its own family."""
    records = {
        0: notice,
        1: FAMILY,
        2: "Regular",
        3: f"{FAMILY} Regular",
        4: FAMILY,
        5: "Version 1.000",
        6: FAMILY.replace(" ", "") + "-Regular",
        13: "Licensed under the SIL Open Font License, Version 1.1.",
    }
    font["name"].names = []
    for name_id, text in records.items():
        font["name"].setName(text, name_id, 3, 1, 0x409)
    font["head"].fontRevision = 1.0
    font["OS/2"].usWeightClass = 400


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fredoka", type=Path, required=True, help="npm package")
    parser.add_argument("--jua", type=Path, required=True, help="npm package")
    parser.add_argument("--baloo", type=Path, required=True, help="npm package")
    parser.add_argument("--locales", type=Path, required=True, help="Fluent files")
    parser.add_argument("--out", type=Path, required=True, help="output directory")
    args = parser.parse_args()

    packages = {"Fredoka": args.fredoka, "Jua": args.jua, "Baloo 2": args.baloo}
    licences = {
        name: (package / "LICENSE").read_text("utf-8").strip()
        for name, package in packages.items()
    }
    font = build_font(args.fredoka, args.jua, args.baloo)
    set_vertical_metrics(font)
    set_name_records(font, "; ".join(t.splitlines()[0] for t in licences.values()))

    args.out.mkdir(parents=True, exist_ok=True)
    font.save(args.out / "orchard.ttf")
    font = TTFont(args.out / "orchard.ttf", recalcTimestamp=False)
    subset_font(font, {*LATIN, *list_used_characters(args.locales)})
    font.save(args.out / "orchard-subset.ttf")
    font = TTFont(args.out / "orchard-subset.ttf", recalcTimestamp=False)
    subset_font(font, {*LATIN, *list_used_characters(args.locales / "en")})
    font.save(args.out / "orchard-english.ttf")
    (args.out / "OFL.txt").write_text(
        f"{FAMILY} is made from Fredoka and Baloo 2 (Latin), and Jua (Hangul).\n"
        + "".join(
            f"\n{name}\n{'=' * len(name)}\n\n{text}\n"
            for name, text in licences.items()
        ),
        "utf-8",
    )


if __name__ == "__main__":
    main()
