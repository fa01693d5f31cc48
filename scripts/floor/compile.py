"""Writes a folder's style sheets as they are served, and its scripts. Prints the browsers."""

import shutil
import sys
from pathlib import Path

from config.assets import OLDEST_BROWSERS, compile_sheet

sources, compiled = map(Path, sys.argv[1:])
shutil.copytree(sources, compiled, dirs_exist_ok=True, ignore=shutil.ignore_patterns("styles"))
for sheet in compiled.rglob("*.css"):
    sheet.write_text(compile_sheet(sources / sheet.relative_to(compiled)), encoding="utf-8")
print(",".join(OLDEST_BROWSERS))
