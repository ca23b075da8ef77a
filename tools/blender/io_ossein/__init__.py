"""File > Import and Export for Ogre characters, through `ossein` and Blender's own glTF code."""

import bpy

from .exporter import ExportOgre
from .importer import ImportOgre
from .preferences import Preferences

bl_info = {
    "name": "Ogre characters (Ossein)",
    "description": "Import Ogre meshes and skeletons, and export them so that they fit their game",
    "author": "The Ossein maintainers",
    "version": (1, 0, 0),
    "blender": (3, 4, 0),
    "location": "File > Import and Export",
    "category": "Import-Export",
}

CLASSES = (Preferences, ImportOgre, ExportOgre)
MENU_TEXT = "Ogre (.mesh, .skeleton)"


def draw_import(menu: bpy.types.Menu, _context: bpy.types.Context) -> None:
    menu.layout.operator(ImportOgre.bl_idname, text=MENU_TEXT)


def draw_export(menu: bpy.types.Menu, _context: bpy.types.Context) -> None:
    menu.layout.operator(ExportOgre.bl_idname, text=MENU_TEXT)


def register() -> None:
    for each in CLASSES:
        bpy.utils.register_class(each)
    bpy.types.TOPBAR_MT_file_import.append(draw_import)
    bpy.types.TOPBAR_MT_file_export.append(draw_export)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_export.remove(draw_export)
    bpy.types.TOPBAR_MT_file_import.remove(draw_import)
    for each in reversed(CLASSES):
        bpy.utils.unregister_class(each)
