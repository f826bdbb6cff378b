"""Other programs must read our PowerPoint, TikZ and PDF files: slides.py PATH/TO/vecbook"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PIL import Image, ImageChops, ImageFilter
from pptx import Presentation

AWKWARD = "a & b % c # d _ e \\ f < g"
LESSON = f"""# Awkward

## One & <two>

Say {AWKWARD} "h".

```scene
drag v = (3, 1)
arrow v
text "{AWKWARD}" at (0, -3)
```
"""
# Its labels have each character that Spanish, French or German babel makes active.
ACTIVE = r"""# Active

## Characters

Say "a" <<b>> c: d; e! f? 5% g~n, and $x \ne 0$ too.

```scene
drag v = (2.5, 3) label "$(2.5, 3) < x > 5\,\% ~n$"
arrow v
wall (-3, -1) to (3, -1)
angle from (1, 0) to v
text "Ж" at (-2, 2)
```
"""
# Each is the arguments that choose a page, and the share of its blurred pixels that may differ from our PNG's.
# The other programs set text in other fonts, so a page with more text is allowed more.
PAGES = [
    (["tests/samples/marks.md", "--step", "still"], 0.004),
    (["reflection", "--step", "twice", "--theme", "dark"], 0.001),
    (["gravity", "--step", "charts", "--time", "2"], 0.003),
    (["three-dimensions", "--step", "shadows"], 0.001),
    (["point-in-polygon", "--step", "winding", "--set", "wound=true"], 0.001),
]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, f"{command} failed:\n{done.stdout[-2000:]}{done.stderr}"
    return done.stdout


def shapes_in(group: Any) -> Iterator[Any]:
    for shape in group.shapes:
        yield shape
        if hasattr(shape, "shapes"):
            yield from shapes_in(shape)


def pdf_of(source: Path) -> Path:
    if source.suffix == ".tex":
        run("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-output-directory", source.parent, source)
    else:
        profile = f"-env:UserInstallation={(source.parent / 'profile').as_uri()}"
        run("soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", source.parent, source)
    return source.with_suffix(".pdf")


def difference(ours: Path, pdf: Path) -> float:
    """The share of the pixels that differ plainly between a PNG and a PDF's page."""
    run("pdftoppm", "-png", "-singlefile", "-scale-to-x", "1920", "-scale-to-y", "1080", pdf, pdf.with_suffix(""))
    pictures = [Image.open(path).convert("RGB").reduce(4) for path in (ours, pdf.with_suffix(".png"))]
    first, second = (picture.filter(ImageFilter.GaussianBlur(1)) for picture in pictures)
    counts = ImageChops.difference(first, second).convert("L").histogram()
    return sum(counts[48:]) / sum(counts)


def check_pictures(vecbook: str, work: Path) -> None:
    for page, most in PAGES:
        # A title is set in a font of another width, so the comparison is of the figure alone.
        arguments = [*page, "--content", "figure"]
        run(vecbook, "export", *arguments, "-o", work / "ours.png")
        for name in ("deck.pptx", "picture.tex"):
            run(vecbook, "export", *arguments, "-o", work / name)
            share = difference(work / "ours.png", pdf_of(work / name))
            print(f"{' '.join(page)} as {name}: {share:.3%} of the pixels differ")
            assert share < most


def check_text(vecbook: str, work: Path) -> None:
    lesson = work / "awkward.md"
    lesson.write_text(LESSON)
    for name in ("text.pptx", "latex.tex", "own.pdf"):
        run(vecbook, "export", lesson, "-o", work / name)

    [slide] = Presentation(str(work / "text.pptx")).slides
    named = {shape.name: shape for shape in shapes_in(slide)}
    assert slide.shapes.title.text == "One & <two>"
    assert AWKWARD in slide.notes_slide.notes_text_frame.text
    assert AWKWARD in [shape.text for shape in named.values() if shape.has_text_frame]
    arrow = named["arrow v"]
    assert abs((arrow.end_x - arrow.begin_x) / (arrow.begin_y - arrow.end_y) - 3) < 0.001
    assert "arrow v from (0, 0) to (3, 1)" in named["figure"].element.xml

    assert AWKWARD in run("pdftotext", work / "own.pdf", "-")
    fonts = run("pdffonts", work / "own.pdf").splitlines()[2:]
    assert fonts and all(" yes yes yes " in font for font in fonts), "each is embedded, a subset, and can be copied"
    assert "Figure" in run("pdfinfo", "-struct", work / "own.pdf")
    assert "a&b%c#d" in run("pdftotext", pdf_of(work / "latex.tex"), "-").replace(" ", "")


def check_tagged_text(vecbook: str, work: Path) -> None:
    lesson, pdf = work / "active.md", work / "tagged.pdf"
    lesson.write_text(ACTIVE)
    run(vecbook, "export", lesson, "--content", "slide", "-o", pdf)
    run("qpdf", "--check", pdf)
    assert "c: d; e! f? 5%" in run("pdfinfo", "-struct-text", pdf)
    assert "and x ≠ 0 too." in " ".join(run("pdftotext", pdf, "-").split())


def check_babel(vecbook: str, work: Path) -> None:
    """A picture can be pasted into a document in another language, even in a frame, which reads it before TikZ does."""
    lesson, exported, pasted = work / "active.md", work / "active.tex", work / "pasted.tex"
    lesson.write_text(ACTIVE)
    run(vecbook, "export", lesson, "--content", "slide", "-o", exported)
    [picture] = re.findall(r"\\begin\{tikzpicture}.*\\end\{tikzpicture}", exported.read_text(), re.DOTALL)
    fitted = picture.replace("{tikzpicture}[", "{tikzpicture}[scale=0.4, transform shape, ")
    for language in ("spanish", "french", "ngerman"):
        for kind, body in (("article", fitted), ("beamer", rf"\begin{{frame}}{fitted}\end{{frame}}")):
            packages = rf"\usepackage[{language}]{{babel}}\usepackage{{tikz,amsmath,amssymb}}"
            pasted.write_text(rf"\documentclass{{{kind}}}{packages}\begin{{document}}{body}\end{{document}}")
            pasted.with_suffix(".aux").unlink(missing_ok=True)
            text = "".join(run("pdftotext", "-raw", pdf_of(pasted), "-").split())
            assert "(2.5,3)<x>5%n" in text and "<<b>>c:d;e!f?5%" in text, f"{language} {kind}: {text}"


def check_course(vecbook: str, work: Path) -> None:
    """Every stage of three lessons, with all of its maths, is a slide and a picture that pdfLaTeX can set."""
    for lesson in ("reflection", "forces", "planes"):
        for name in ("whole.pptx", "whole.tex"):
            run(vecbook, "export", lesson, "--stage", "all", "--content", "slide", "-o", work / name)
        slides = list(Presentation(str(work / "whole.pptx")).slides)
        assert all(slide.shapes.title.text for slide in slides)
        assert f" {len(slides)}\n" in run("pdfinfo", pdf_of(work / "whole.tex"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for check in (check_text, check_tagged_text, check_babel, check_pictures, check_course):
            check(sys.argv[1], Path(folder))


if __name__ == "__main__":
    main()
