"""Clips as Blender has them: actions, each on a muted track of the objects that it moves.

Blender's glTF code names an animation after its track, and writes only actions that have one. Users
see and rename actions, so here the action's name is what counts.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

import bpy

# An imported action may be unable to take its clip's name, which is too long or already in use. So
# it remembers both, and stands for that clip until it is renamed.
CLIP_NAME = "ossein_clip"
SHOWN_NAME = "ossein_shown"


def players(objects: Iterable[bpy.types.Object]) -> Iterator[bpy.types.ID]:
    """What can have actions: each object, armatures first, and its shape keys."""
    for each in sorted(objects, key=lambda each: bool(each.type != "ARMATURE")):
        yield each
        if each.type == "MESH" and each.data.shape_keys:
            yield each.data.shape_keys


def tracks(player: bpy.types.ID) -> Iterator[tuple[bpy.types.NlaTrack, bpy.types.Action]]:
    """The tracks that hold just one action, which are those that are exported."""
    for track in player.animation_data.nla_tracks if player.animation_data else ():
        if len(track.strips) == 1 and track.strips[0].action:
            yield track, track.strips[0].action


def actions(player: bpy.types.ID) -> set[bpy.types.Action]:
    playing = player.animation_data.action if player.animation_data else None
    return {action for _, action in tracks(player)} | ({playing} if playing else set())


def name_imported(objects: Sequence[bpy.types.Object]) -> None:
    """Calls each action "Walk", and not "Walk_Armature"."""
    for player in players(objects):
        for track, action in tracks(player):
            action.name = track.name
            action[CLIP_NAME] = track.name
            action[SHOWN_NAME] = action.name


def clip_name(action: bpy.types.Action) -> str:
    return str(action[CLIP_NAME] if action.get(SHOWN_NAME) == action.name else action.name)


def loose_actions(armature: bpy.types.Object) -> Iterator[bpy.types.Action]:
    """Actions for this armature's bones that are kept in the file, but that no object plays."""
    taken = {action for each in bpy.data.objects for action in actions(each)}
    bones = {bone.path_from_id() for bone in armature.pose.bones}
    for action in bpy.data.actions:
        moved = {curve.data_path.rpartition(".")[0] for curve in action.fcurves} - {""}
        if action.users and action not in taken and moved and moved <= bones:
            yield action


def set_for_now(undo: ExitStack, owner: object, name: str, value: object) -> None:
    undo.callback(setattr, owner, name, getattr(owner, name))
    setattr(owner, name, value)


def add_tracks(undo: ExitStack, player: bpy.types.ID, wanted: set[bpy.types.Action]) -> None:
    data = player.animation_data or player.animation_data_create()
    if data.use_tweak_mode:
        set_for_now(undo, data, "use_tweak_mode", False)
    for action in sorted(wanted - {action for _, action in tracks(player)}, key=clip_name):
        track = data.nla_tracks.new()
        undo.callback(data.nla_tracks.remove, track)
        track.strips.new(action.name, int(action.frame_range[0]), action)
    set_for_now(undo, data, "action", None)


@contextmanager
def on_tracks(objects: Sequence[bpy.types.Object]) -> Iterator[None]:
    """For the length of an export, puts every clip on a track of its name, and stops them all."""
    with ExitStack() as undo:
        renamed: dict[str, str] = {}
        for player in players(objects):
            is_rig = getattr(player, "type", None) == "ARMATURE"
            wanted = actions(player) | set(loose_actions(player) if is_rig else ())
            if wanted:
                add_tracks(undo, player, wanted)
            for track, action in tracks(player):
                name = clip_name(action)
                # A clip's shape keys follow its bones to their new name.
                if is_rig and action.get(CLIP_NAME) == track.name:
                    renamed.setdefault(track.name, name)
                elif action.get(SHOWN_NAME) == action.name:
                    name = renamed.get(name, name)
                set_for_now(undo, track, "name", name)
                set_for_now(undo, track, "mute", True)
            # A bone that a clip has no keys for is written as it stands.
            for bone in player.pose.bones if is_rig else ():
                undo.callback(setattr, bone, "matrix_basis", bone.matrix_basis.copy())
                bone.matrix_basis.identity()
        yield
