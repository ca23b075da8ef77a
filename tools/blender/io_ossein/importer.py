"""File > Import > Ogre."""

import tempfile
from pathlib import Path

import bpy
from bpy.props import BoolProperty, StringProperty
from bpy_extras.io_utils import ImportHelper

from . import clips, gltf
from .character import GAME, ORIGINAL, STAND_UP, Z_UP
from .command import JobError, Report, run_ossein, search_options
from .preferences import preferences


class ImportOgre(bpy.types.Operator, ImportHelper):
    """Load an Ogre mesh with its skeleton, clips and materials, or a skeleton alone"""

    bl_idname = "import_scene.ossein"
    bl_label = "Import Ogre"
    bl_options = {"REGISTER", "UNDO"}

    filter_glob: StringProperty(
        default="*.mesh;*.skeleton;*.xml;*.gz;*.MESH;*.SKELETON", options={"HIDDEN"}
    )
    game: StringProperty(
        name="Game",
        description="A folder, a zip or a resources.cfg in which to seek the skeleton, materials "
        "and textures. If this is empty, the one in the add-on's preferences",
    )
    z_up: BoolProperty(
        name="Z is up",
        description="Stand up a model of a game that has z up. Export lays it down again",
    )
    linked: BoolProperty(
        name="Linked clips", description="Also load the clips of the skeletons that it links to"
    )

    def execute(self, context: bpy.types.Context) -> set[str]:
        report = Report()
        try:
            self.load(context, report)
        except JobError as error:
            self.report({"ERROR"}, str(error))
            return {"CANCELLED"}
        report.show(self)
        return {"FINISHED"}

    def load(self, context: bpy.types.Context, report: Report) -> None:
        source = Path(bpy.path.abspath(self.filepath)).absolute()
        game = self.game or preferences().game
        before = set(bpy.data.objects)
        with tempfile.TemporaryDirectory() as folder:
            between = str(Path(folder) / "model.glb")
            options = search_options(game) + (["--linked"] if self.linked else [])
            run_ossein(["convert", str(source), between, *options], report, {between: source.name})
            if context.mode != "OBJECT":
                bpy.ops.object.mode_set(mode="OBJECT")
            gltf.load(between)
        made = [each for each in bpy.data.objects if each not in before]
        clips.name_imported(made)
        for each in made:
            each[ORIGINAL] = str(source)
            each[GAME] = game
            if self.z_up:
                each[Z_UP] = True
            if self.z_up and not each.parent:
                each.matrix_basis = STAND_UP @ each.matrix_basis
            if each.type == "ARMATURE":
                context.view_layer.objects.active = each
