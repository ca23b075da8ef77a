"""File > Export > Ogre."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import bpy
from bpy.props import BoolProperty, EnumProperty, StringProperty

from . import clips, gltf
from .character import GAME, ORIGINAL, STAND_UP, Z_UP, Character, find_character
from .command import JobError, Report, run_ossein, search_options
from .preferences import preferences

CONTENTS = (
    ("CHARACTER", "Character", "The mesh and its skeleton; or the skeleton, for a .skeleton file"),
    ("PART", "Selected meshes", "A mesh of its own on the game's skeleton, such as armour"),
)


def collect_for_now(undo: ExitStack, context: bpy.types.Context, character: Character) -> None:
    """Makes the character the active collection.

    A selection would not do: hidden objects cannot be in one, and Blender makes up a clip for each
    selected object that has no skin.
    """
    collection = bpy.data.collections.new("Ossein export")
    undo.callback(bpy.data.collections.remove, collection)
    context.scene.collection.children.link(collection)
    for each in character.objects():
        collection.objects.link(each)
        clips.set_for_now(undo, each, "hide_viewport", False)
    layer = context.view_layer
    active = layer.layer_collection.children[collection.name]
    clips.set_for_now(undo, layer, "active_layer_collection", active)


def lay_down_for_now(undo: ExitStack, character: Character) -> None:
    for each in character.objects():
        if not each.parent:
            undo.callback(setattr, each, "matrix_basis", each.matrix_basis.copy())
            each.matrix_basis = STAND_UP.transposed() @ each.matrix_basis


def can_apply_modifiers(character: Character, report: Report) -> bool:
    """Blender drops the shape keys of every mesh when it applies modifiers."""
    modified = [
        each.name
        for each in character.meshes
        if any(modifier.type != "ARMATURE" for modifier in each.modifiers)
    ]
    has_shapes = any(each.data.shape_keys for each in character.meshes)
    if modified and has_shapes:
        report.warnings.append(
            f"the modifiers of {', '.join(modified)} are left out, since the character has shape "
            "keys; apply them first"
        )
    return bool(modified) and not has_shapes


class ExportOgre(bpy.types.Operator):
    """Save the selected character for Ogre, fitted to the files that it was imported from"""

    bl_idname = "export_scene.ossein"
    bl_label = "Export Ogre"

    filepath: StringProperty(subtype="FILE_PATH", options={"SKIP_SAVE"})
    check_existing: BoolProperty(default=True, options={"HIDDEN"})
    filter_glob: StringProperty(default="*.mesh;*.skeleton;*.xml", options={"HIDDEN"})
    contents: EnumProperty(name="Contents", items=CONTENTS, options={"SKIP_SAVE"})
    original: StringProperty(
        name="Original",
        description="The game's mesh or skeleton that the result must fit. If this is empty, the "
        "one that was imported, if any",
        options={"SKIP_SAVE"},
    )
    keep_missing: BoolProperty(
        name="Keep missing clips", description="Keep the original's clips that are not here"
    )

    def invoke(self, context: bpy.types.Context, _event: bpy.types.Event) -> set[str]:
        try:
            self.original = self.original or find_character(context).remembered(ORIGINAL)
        except JobError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        # Beside the .blend file, so that the original is not replaced by a slip.
        name = Path(self.original).name or "untitled.mesh"
        self.filepath = self.filepath or str(Path(bpy.data.filepath).parent / name)
        context.window_manager.fileselect_add(self)
        return {"RUNNING_MODAL"}

    def execute(self, context: bpy.types.Context) -> set[str]:
        report = Report()
        try:
            self.save(context, report)
        except JobError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        report.show(self)
        return {"FINISHED"}

    def options_for(self, character: Character) -> list[str]:
        options = search_options(character.remembered(GAME) or preferences().game)
        original = self.original or character.remembered(ORIGINAL)
        if not original:
            return [*options, "--allow-still" if character.armature else "--rigid"]
        original = str(Path(bpy.path.abspath(original)).absolute())
        if not Path(original).is_file():
            raise JobError(f"The original, {original}, is gone; give its new place as Original")
        options += ["--like", original]
        if self.contents == "PART":
            options.append("--new-mesh")
        if self.keep_missing:
            options.append("--keep-missing")
        return options

    def save(self, context: bpy.types.Context, report: Report) -> None:
        character = find_character(context)
        options = self.options_for(character)
        if self.contents == "PART":
            character.meshes = [each for each in character.meshes if each.select_get()]
            if not character.meshes:
                raise JobError("Select the meshes to export")
        target = Path(bpy.path.abspath(self.filepath)).absolute()
        if not target.suffix:
            target = target.with_suffix(".mesh")
        with tempfile.TemporaryDirectory() as folder, ExitStack() as undo:
            if context.mode != "OBJECT":
                undo.callback(bpy.ops.object.mode_set, mode=context.object.mode)
                bpy.ops.object.mode_set(mode="OBJECT")
            undo.callback(context.scene.frame_set, context.scene.frame_current)
            collect_for_now(undo, context, character)
            undo.enter_context(clips.on_tracks(character.objects()))
            if character.armature:
                clips.set_for_now(undo, character.armature.data, "pose_position", "POSE")
            if character.remembered(Z_UP):
                lay_down_for_now(undo, character)
            between = str(Path(folder) / "model.glb")
            gltf.save_collection(
                between,
                animations=self.contents != "PART",
                modifiers=can_apply_modifiers(character, report),
            )
            summary = run_ossein(
                ["convert", between, str(target), *options], report, {between: "the character"}
            )
        report.notes += summary.splitlines()
