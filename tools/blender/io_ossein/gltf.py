"""Blender's own glTF import and export, set as the round trip needs them."""

import bpy
import numpy

from .command import JobError


def call(operator: bpy.types.Operator, **options: object) -> None:
    """Versions of Blender differ in their options, so each gets those that it has."""
    # Blender 3.4's glTF code needs this alias, which the NumPy of Debian 12 lacks.
    vars(numpy).setdefault("bool", bool)
    try:
        known = operator.get_rna_type().properties
    except KeyError:
        raise JobError("Enable the add-on 'glTF 2.0 format' in Preferences > Add-ons") from None
    try:
        operator(**{name: value for name, value in options.items() if name in known})
    except RuntimeError as error:
        raise JobError(f"Blender's glTF code failed: {error}") from error


def load(path: str) -> None:
    call(bpy.ops.import_scene.gltf, filepath=path)


def save_collection(path: str, *, animations: bool, modifiers: bool) -> None:
    call(
        bpy.ops.export_scene.gltf,
        filepath=path,
        export_format="GLB",
        use_active_collection=True,
        export_apply=modifiers,
        export_animations=animations,
        export_frame_range=False,
        export_reset_pose_bones=True,
        # Otherwise it also writes the actions of other rigs; ours all get tracks.
        export_anim_single_armature=False,
    )
