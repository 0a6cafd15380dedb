"""Builds a small Romp level in Blender, to start from. docs/romp-levels.md explains the marks.

    blender --background --python blender_level.py -- yard.glb
    warren pack yard.glb -o yard.romp
"""
import math
import sys

import bpy

Triple = tuple[float, float, float]


def paint(name: str, colour: Triple, alpha: float = 1) -> bpy.types.Material:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = alpha == 1
    material.blend_method = "OPAQUE" if alpha == 1 else "BLEND"
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (*colour, 1)
    inputs["Alpha"].default_value = alpha
    return material


def checks(name: str) -> bpy.types.Material:
    image = bpy.data.images.new(name, 64, 64)
    dark, light = (0.3, 0.62, 0.26, 1), (0.4, 0.72, 0.3, 1)
    image.pixels = [part for i in range(64 * 64) for part in (dark, light)[(i // 2 + i // 128) % 2]]
    material = paint(name, (1, 1, 1))
    tree = material.node_tree
    texture = tree.nodes.new("ShaderNodeTexImage")
    texture.image = image
    tree.links.new(texture.outputs["Color"], tree.nodes["Principled BSDF"].inputs["Base Color"])
    return material


def mark(name: str, properties: dict[str, object]) -> bpy.types.Object:
    made = bpy.context.object
    made.name = name
    for key, value in properties.items():
        made[key] = value
    return made


def block(name: str, centre: Triple, size: Triple, material: bpy.types.Material,
          **properties: object) -> bpy.types.Object:
    bpy.ops.mesh.primitive_cube_add(size=1, location=centre, scale=size)
    bpy.context.object.data.materials.append(material)
    return mark(name, properties)


def empty(name: str, place: Triple, degrees: float = 0, **properties: object) -> bpy.types.Object:
    bpy.ops.object.empty_add(location=place, rotation=(0, 0, math.radians(degrees)))
    return mark(name, properties)


bpy.ops.wm.read_factory_settings(use_empty=True)
grass, wood = checks("grass"), paint("wood", (0.7, 0.35, 0.12))
empty("settings", (0, 0, 0), title="The Yard", opening="Three stars.|One is up the steps.",
      music="Garden.it")
block("ground", (0, 0, -1), (16, 12, 2), grass)
block("ground.pond", (0, 8, -2), (16, 4, 1), wood)
block("water", (0, 8, -0.85), (16, 4, 1.3), paint("water", (0.1, 0.4, 0.9), 0.6))
empty("pit", (0, 8, -1)).scale = (8, 2, 0.5)
block("ground.terrace", (-6, 3, 0.75), (4, 4, 1.5), grass)
block("box", (-3.4, 2.5, 0.375), (1.2, 1.2, 0.75), wood)
block("crate", (3, 2, 0.5), (1, 1, 1), paint("red", (0.8, 0.1, 0.1)), romp="box").rotation_euler[2] = 0.5
block("lift", (5, 7, -0.15), (2, 2, 0.3), wood, right=-8, speed=1.5)
empty("start", (0, -2, 0))
empty("star", (0, 2, 0.6))
empty("star.terrace", (-6, 3, 2.1))
empty("star.crate", (3, 2, 1.6))
empty("toy", (1.5, 0, 0))
empty("character", (-1.5, 4, 0), 180, says="Walk at a ledge to climb it.")
bpy.ops.export_scene.gltf(filepath=sys.argv[-1], export_extras=True)
