"""Running `ossein`, and passing on what it says."""

import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field

import bpy

from .preferences import preferences

REPORT_TEXT = "Ossein report"
MOST_POPUP_LINES = 20


class JobError(Exception):
    """Why an import or export cannot go on, in words for the user."""


@dataclass
class Report:
    """What one import or export has to tell."""

    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def show(self, operator: bpy.types.Operator) -> None:
        """The status bar holds only the last line, so there is a pop-up, and a text to look up."""
        for line in self.notes:
            operator.report({"INFO"}, line)
        for line in self.warnings:
            operator.report({"WARNING"}, line)
        text = bpy.data.texts.get(REPORT_TEXT) or bpy.data.texts.new(REPORT_TEXT)
        lines = [f"warning: {line}" for line in self.warnings] + self.notes
        text.from_string("\n".join(lines))
        if not lines or bpy.app.background:
            return

        def draw(menu: bpy.types.UIPopupMenu, _context: bpy.types.Context) -> None:
            for line in lines[:MOST_POPUP_LINES]:
                menu.layout.label(text=line, translate=False)
            if len(lines) > MOST_POPUP_LINES:
                menu.layout.label(text=f'The rest is in the text "{REPORT_TEXT}".')

        icon = "ERROR" if self.warnings else "INFO"
        bpy.context.window_manager.popup_menu(draw, title=operator.bl_label, icon=icon)


def search_options(game: str) -> list[str]:
    return ["--path", bpy.path.abspath(game)] if game else []


def run_ossein(arguments: Sequence[str], report: Report, names: dict[str, str]) -> str:
    """Returns its output. `names` has what to call each temporary file in messages."""
    chosen = preferences().program
    program = shutil.which(bpy.path.abspath(chosen) if chosen else "ossein")
    if not program:
        raise JobError(
            f"Cannot find {chosen or 'the ossein command'}. "
            "Set its path in Preferences > Add-ons > Ogre characters (Ossein)"
        )
    done = subprocess.run(
        [program, *arguments], capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    said = done.stderr
    for path, name in names.items():
        said = said.replace(path, name)
    lines = [line.removeprefix("ossein: ") for line in said.splitlines()]
    if done.returncode:
        raise JobError("\n".join(lines) or f"ossein ended with status {done.returncode}")
    for line in lines:
        kind = report.warnings if line.startswith("warning: ") else report.notes
        kind.append(line.removeprefix("warning: "))
    return done.stdout
