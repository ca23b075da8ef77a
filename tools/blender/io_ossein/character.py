"""The objects of one character, and what they remember of their origin."""

from dataclasses import dataclass

import bpy
from mathutils import Matrix

from .command import JobError

# Custom properties of the imported objects, which are saved with the .blend file.
ORIGINAL = "ossein_original"
GAME = "ossein_game"
Z_UP = "ossein_z_up"

# Blender takes glTF's y for up, which lays a model with z up on its face.
STAND_UP = Matrix(((1, 0, 0, 0), (0, 0, 1, 0), (0, -1, 0, 0), (0, 0, 0, 1)))


@dataclass
class Character:
    armature: bpy.types.Object | None
    meshes: list[bpy.types.Object]

    def objects(self) -> list[bpy.types.Object]:
        return ([self.armature] if self.armature else []) + self.meshes

    def remembered(self, key: str) -> str:
        return next((str(each[key]) for each in self.objects() if key in each), "")


def armature_of(target: bpy.types.Object | None) -> bpy.types.Object | None:
    while target and target.type != "ARMATURE":
        target = target.find_armature() or target.parent
    return target


def find_character(context: bpy.types.Context) -> Character:
    """That of the selection; with nothing selected, the only one that was imported."""
    everything = list(context.view_layer.objects)
    chosen = [each for each in context.selected_objects if each.type in {"ARMATURE", "MESH"}]
    chosen = chosen or [each for each in everything if ORIGINAL in each]
    armatures = {armature_of(each) for each in chosen} - {None}
    origins = {each[ORIGINAL] for each in chosen if ORIGINAL in each}
    if not chosen or len(armatures) > 1 or (not armatures and len(origins) > 1):
        raise JobError("Select the one character to export")
    armature = armatures.pop() if armatures else None
    meshes = [each for each in everything if each.type == "MESH" and armature_of(each) == armature]
    if not armature:
        meshes = [each for each in meshes if each in chosen or each.get(ORIGINAL) in origins]
    return Character(armature, meshes)
