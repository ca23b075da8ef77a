"""Drives the add-on as a modder would. It runs inside Blender: see .ci/steps/blender.

Arguments, after --: the add-on's zip, the ossein command, and any for unittest.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

import bpy
from mathutils import Quaternion, Vector

ZIP, OSSEIN, *UNITTEST_ARGUMENTS = sys.argv[sys.argv.index("--") + 1 :]
DATA = Path(__file__).resolve().parents[2] / "data"


def ossein(*arguments: object) -> str:
    command = [OSSEIN, *map(str, arguments)]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def query(*arguments: object) -> dict[str, Any]:
    return json.loads(ossein(*arguments, "--json"))


def report() -> str:
    return bpy.data.texts["Ossein report"].as_string()


def changes() -> set[str]:
    lines = (line.split() for line in report().splitlines())
    return {" ".join(words) for words in lines if words[0] in {"new", "changed", "gone"}}


def joint(skeleton: Path, bone: str, clip: str, time: float) -> Vector:
    bones = query("pose", skeleton, "--anim", clip, "--time", time)["bones"]
    return next(Vector(each["position"]) for each in bones if each["name"] == bone)


def to_ogre(point: Vector) -> Vector:
    return Vector((point.x, point.z, -point.y))


def select(*objects: bpy.types.Object) -> None:
    for each in bpy.context.view_layer.objects:
        each.select_set(each in objects)


class RoundTrip(unittest.TestCase):
    def setUp(self) -> None:
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        self.game, self.mod = folder / "game é", folder / "mod"
        self.game.mkdir()
        self.mod.mkdir()
        for name in "walker.skeleton", "walker.mesh":
            ossein("convert", DATA / f"{name}.xml", self.game / name)
        for name in "walker.material", "walker.png":
            shutil.copy(DATA / name, self.game)
        bpy.ops.wm.read_homefile(use_empty=True)
        self.rig = self.load(self.game / "walker.mesh")

    def load(self, path: Path, **options: object) -> bpy.types.Object:
        self.assertEqual(bpy.ops.import_scene.ossein(filepath=str(path), **options), {"FINISHED"})
        return bpy.context.active_object

    def save(self, name: str = "walker.mesh", **options: object) -> Path:
        bpy.ops.export_scene.ossein(filepath=str(self.mod / name), **options)
        return self.mod / name

    def assert_untouched(self, *names: str) -> None:
        for name in names:
            self.assertEqual((self.mod / name).read_bytes(), (self.game / name).read_bytes(), name)

    def add_salute(self) -> Vector:
        """Leaves the new clip playing, and returns where Ogre must have the hand after 0.5 s."""
        self.rig.animation_data.action = bpy.data.actions.new("salute")
        for bone in self.rig.pose.bones:
            bone.matrix_basis.identity()
        arm = self.rig.pose.bones["upper_arm.R"]
        for frame, angle in (0, 0), (12, 1.5), (24, 0):
            arm.rotation_quaternion = Quaternion((1, 0, 0), angle)
            arm.keyframe_insert("rotation_quaternion", frame=frame)
        bpy.context.scene.frame_set(12)
        return to_ogre(self.rig.pose.bones["hand.R"].head)

    def add_helmet(self) -> bpy.types.Object:
        bpy.ops.mesh.primitive_cube_add(size=0.3, location=(0, 0, 1.6))
        helmet = bpy.context.active_object
        helmet.name = helmet.data.name = "helmet"
        helmet.data.materials.append(bpy.data.materials.new("steel"))
        helmet.vertex_groups.new(name="head").add(range(8), 1, "REPLACE")
        helmet.modifiers.new("rig", "ARMATURE").object = self.rig
        helmet.parent = self.rig
        return helmet

    def test_an_untouched_character_comes_back_as_it_was(self) -> None:
        self.assertIn("walk", bpy.data.actions)
        self.assertTrue(any(image.size[0] for image in bpy.data.images))
        saved = str(self.mod.parent / "work.blend")
        bpy.ops.wm.save_as_mainfile(filepath=saved)
        bpy.ops.wm.open_mainfile(filepath=saved)
        select()
        self.save()
        self.assertEqual(changes(), set())
        self.assertNotIn("warning", report())
        self.assert_untouched("walker.mesh", "walker.skeleton")
        self.assertEqual(len(list(self.mod.iterdir())), 2)

    def test_a_new_clip_plays_as_in_blender_and_the_scene_is_left_alone(self) -> None:
        hand = self.add_salute()
        tracks = [(each.name, each.mute) for each in self.rig.animation_data.nla_tracks]
        bpy.ops.object.mode_set(mode="POSE")
        self.save()
        self.assertEqual(changes(), {"new animation salute"})
        self.assert_untouched("walker.mesh")
        played = joint(self.mod / "walker.skeleton", "hand.R", "salute", 0.5)
        self.assertLess((played - hand).length, 1e-4)
        data = self.rig.animation_data
        self.assertEqual([(each.name, each.mute) for each in data.nla_tracks], tracks)
        self.assertEqual((data.action.name, self.rig.mode), ("salute", "POSE"))
        self.assertLess((to_ogre(self.rig.pose.bones["hand.R"].head) - hand).length, 1e-5)

    def test_clips_go_by_the_names_of_their_actions(self) -> None:
        self.add_salute()
        self.rig.animation_data.action.use_fake_user = True
        self.rig.animation_data.action = bpy.data.actions["walk"].copy()
        self.rig.animation_data.action.name = "limp"
        bpy.data.actions["run"].name = "sprint"
        self.rig.hide_set(True)
        self.save("walker.skeleton")
        new = {f"new animation {name}" for name in ("salute", "limp", "sprint")}
        self.assertEqual(changes(), new | {"gone animation run"})
        self.assertTrue(self.rig.hide_get())

    def test_a_second_character_is_kept_apart(self) -> None:
        self.add_salute()
        second = self.load(self.game / "walker.mesh")
        select()
        with self.assertRaisesRegex(RuntimeError, "Select the one character"):
            self.save()
        select(second)
        self.save()
        self.assertEqual(changes(), set())
        self.assert_untouched("walker.mesh", "walker.skeleton")

    def test_armour_goes_on_the_games_skeleton(self) -> None:
        select(self.add_helmet())
        helmet = self.save("helmet.mesh", contents="PART")
        self.assertEqual(changes(), {"new submesh helmet"})
        self.assertEqual(query("info", helmet)["skeleton"], "walker.skeleton")
        self.assert_untouched("walker.skeleton")
        self.assertIn("steel", (self.mod / "helmet.material").read_text())
        self.rig.animation_data.action = bpy.data.actions["run"]
        bpy.context.scene.frame_set(6)
        shown = bpy.data.objects["helmet"].evaluated_get(bpy.context.evaluated_depsgraph_get())
        corner = to_ogre(shown.matrix_world @ shown.data.vertices[0].co)
        xyz = query("skin", helmet, "--anim", "run", "--time", 0.25)["geometry"][0]["positions"]
        gaps = [(Vector(xyz[i : i + 3]) - corner).length for i in range(0, len(xyz), 3)]
        self.assertLess(min(gaps), 1e-3)

    def test_new_parts_and_bones_come_last(self) -> None:
        bpy.ops.object.mode_set(mode="EDIT")
        tail = self.rig.data.edit_bones.new("tail")
        tail.head, tail.tail = (0, 0.1, 0.8), (0, 0.4, 0.8)
        tail.parent = self.rig.data.edit_bones["hips"]
        bpy.ops.object.mode_set(mode="OBJECT")
        self.add_helmet()
        mesh = self.save()
        self.assertEqual(changes(), {"new submesh helmet", "new bone tail"})
        self.assertEqual(query("info", mesh)["submeshes"][-1]["material"], "steel")
        old, new = (query("pose", each / "walker.mesh")["bones"] for each in (self.game, self.mod))
        self.assertEqual(new[:-1], old)
        self.assertLess((Vector(new[-1]["position"]) - Vector((0, 0.8, -0.1))).length, 1e-5)

    def test_a_model_with_z_up_stands_and_goes_back_as_it_was(self) -> None:
        mesh = self.game / "walker.mesh"
        ossein("transform", mesh, "-o", mesh, "--up", "z")
        bpy.ops.wm.read_homefile(use_empty=True)
        rig = self.load(mesh, z_up=True)
        self.save()
        self.assert_untouched("walker.mesh", "walker.skeleton")
        self.assertGreater((rig.matrix_world @ rig.pose.bones["head"].head).z, 1.2)

    def test_a_scale_in_the_binding_pose_is_no_edit(self) -> None:
        text = (DATA / "walker.skeleton.xml").read_text()
        scaled = self.game / "scaled.skeleton.xml"
        scaled.write_text(text.replace("</bone>", '<scale factor="2"/></bone>', 1))
        bpy.ops.wm.read_homefile(use_empty=True)
        self.load(scaled)
        self.save("scaled.skeleton")
        self.assertEqual(report(), "as in the original: 20 bones, 5 animations")

    def test_an_edit_changes_only_what_was_edited(self) -> None:
        body = next(each for each in self.rig.children if not each.data.shape_keys)
        body.data.vertices[0].co.z += 0.05
        curves = bpy.data.actions["run"].fcurves
        for key in curves.find('pose.bones["shin.L"].rotation_quaternion', index=1).keyframe_points:
            key.co.y += 0.1
        mesh = self.save()
        self.assertEqual(changes(), {"changed animation run", f"changed submesh {body.name}"})
        old, new = (query("info", each) for each in (self.game / "walker.mesh", mesh))
        self.assertEqual(new["submeshes"], old["submeshes"])
        feet = [
            joint(each / "walker.skeleton", "foot.R", "run", 0.3) for each in (self.game, self.mod)
        ]
        self.assertEqual(*feet)

    def test_a_rigid_model_stays_rigid(self) -> None:
        bpy.ops.mesh.primitive_cone_add()
        sword = self.save("sword.mesh")
        self.assertFalse(query("info", sword).get("skeleton"))
        bpy.ops.wm.read_homefile(use_empty=True)
        self.load(sword)
        again = self.save("again.mesh")
        self.assertEqual(changes(), set())
        self.assertEqual(again.read_bytes(), sword.read_bytes())

    def test_warnings_and_errors_reach_the_user(self) -> None:
        shutil.move(self.game / "walker.material", self.mod)
        self.load(self.game / "walker.mesh")
        self.assertRegex(report(), "warning: .*walker/body")
        self.load(self.game / "walker.mesh", game=str(self.mod))
        self.assertEqual(report(), "")
        (self.game / "walker.skeleton").unlink()
        with self.assertRaisesRegex(RuntimeError, "walker.skeleton"):
            self.load(self.game / "walker.mesh")

    def test_blenders_own_exports_come_back(self) -> None:
        hand = self.add_salute()
        bpy.ops.export_scene.fbx(filepath=str(self.mod / "a.fbx"), bake_anim_use_nla_strips=False)
        bpy.ops.wm.collada_export(filepath=str(self.mod / "a.dae"))
        for name in "a.fbx", "a.dae":
            with self.subTest(name):
                result = self.mod / "walker.skeleton"
                said = ossein(
                    "convert", self.mod / name, result, "--like", self.game / "walker.mesh"
                )
                self.assertIn("as in the original: 20 bones, 5 animations", said)
                new = query("info", result)["animations"][5:]
                self.assertEqual([each["name"] for each in new], ["salute"])
                self.assertLess((joint(result, "hand.R", "salute", 0.5) - hand).length, 1e-3)


bpy.ops.preferences.addon_install(filepath=ZIP)
bpy.ops.preferences.addon_enable(module="io_ossein")
bpy.context.preferences.addons["io_ossein"].preferences.program = OSSEIN
unittest.main(argv=["addon", *UNITTEST_ARGUMENTS], verbosity=2)
