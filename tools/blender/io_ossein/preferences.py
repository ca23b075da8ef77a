"""The add-on's settings, which last from one file to the next."""

import bpy
from bpy.props import StringProperty


class Preferences(bpy.types.AddonPreferences):
    bl_idname = __package__

    program: StringProperty(
        name="ossein",
        description="The ossein command. If this is empty, it is sought on the PATH",
        subtype="FILE_PATH",
    )
    game: StringProperty(
        name="Game",
        description="A folder, a zip or a resources.cfg in which to seek skeletons, materials "
        "and textures, after the model's own folder",
        subtype="FILE_PATH",
    )

    def draw(self, _context: bpy.types.Context) -> None:
        self.layout.prop(self, "program")
        self.layout.prop(self, "game")


def preferences() -> Preferences:
    chosen: Preferences = bpy.context.preferences.addons[__package__].preferences
    return chosen
