"""What a site shows before its Python runs: the front page, and its place on a home screen."""

import html
import io
import json
from string import Template
from typing import Any

from PIL import Image, ImageDraw

from clue_core import Ruleset, Wording
from clue_drawing import theme_of
from clue_web.link import POLICY, STATIC, link_words

ICON_SIZES = (180, 192, 512)
# A policy in a page cannot say who may frame it, and the front page frames the others.
SITE_POLICY = POLICY.replace("frame-ancestors 'none'", "frame-src 'self'; manifest-src 'self'")
SITE_POLICY = SITE_POLICY.replace("font-src 'self'", "font-src 'self' blob:")  # A saved game's own.


def front_files(ruleset: Ruleset, site: dict[str, Any]) -> dict[str, bytes]:
    """The files, by path. `site` is all that the page's script and the worker start from."""
    theme = theme_of(ruleset)
    slots = {"name": ruleset.name, "description": ruleset.description or "", "ground": theme.ground}
    slots |= {"language": ruleset.language, "site": json.dumps(site, ensure_ascii=False)}
    words = Wording(ruleset)
    slots["words"] = json.dumps(link_words(words), ensure_ascii=False)
    slots["unhosted"] = words.say("lobby.site.unhosted")
    slots["broken"] = words.say("lobby.site.broken")
    slots["again"] = words.say("lobby.site.again")
    template = Template((STATIC / "site" / "index.html").read_text(encoding="utf-8"))
    page = template.substitute({slot: html.escape(text) for slot, text in slots.items()})
    icons = {f"icon-{size}.png": size for size in ICON_SIZES}
    manifest = {
        "name": ruleset.name,
        "lang": ruleset.language,
        "start_url": "./",
        "display": "standalone",
        "background_color": theme.ground,
        "theme_color": theme.ground,
        "icons": [
            {"src": src, "sizes": f"{n}x{n}", "type": "image/png"} for src, n in icons.items()
        ],
    }
    return {
        "index.html": with_policy(page),
        "manifest.json": json.dumps(manifest).encode(),
        **{name: _icon(size, theme.ground, theme.trim) for name, size in icons.items()},
    }


def with_policy(page: str) -> bytes:
    """A static host sets no headers for us, so each page carries its security policy."""
    meta = f'<meta http-equiv="Content-Security-Policy" content="{SITE_POLICY}">'
    charset = '<meta charset="utf-8">'
    return page.replace(charset, f"{charset}\n    {meta}", 1).encode()


def _icon(size: int, ground: str, ink: str) -> bytes:
    """A magnifying glass, drawn large and made smaller to smooth it."""
    image = Image.new("RGB", (1024, 1024), ground)
    pen = ImageDraw.Draw(image)
    pen.line([(600, 600), (770, 770)], ink, width=104)
    pen.ellipse((718, 718, 822, 822), ink)
    pen.ellipse((214, 214, 694, 694), ground, ink, width=76)
    out = io.BytesIO()
    image.resize((size, size), Image.Resampling.LANCZOS).save(out, "PNG", optimize=True)
    return out.getvalue()
