"""Plays clips of an export in Blender, and writes where some vertices go.

Usage: blender --background --python blender.py -- JOBS.json RESULTS.json
"""

import json
import sys
from typing import Any

import bpy
import numpy
from mathutils import Vector

numpy.bool = bool  # Debian's importer uses this alias, which its NumPy has dropped


def meshes() -> list[Any]:
    return [o for o in bpy.context.scene.objects if o.type == "MESH"]


def place(mesh: Any, indexes: Any) -> list[Vector]:
    """Returns posed vertices, in glTF's axes."""
    posed = mesh.evaluated_get(bpy.context.evaluated_depsgraph_get())
    points = (posed.matrix_world @ posed.data.vertices[i].co for i in indexes)
    return [Vector((p.x, p.z, -p.y)) for p in points]


def select(clip: str) -> None:
    """Plays one clip alone."""
    for owner in [*bpy.data.objects, *bpy.data.shape_keys]:
        if data := owner.animation_data:
            strips = [t.strips[0] for t in data.nla_tracks if t.name == clip]
            data.action = strips[0].action if strips else None


def play(job: dict[str, Any]) -> dict[str, Any]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=job["file"])
    scene = bpy.context.scene
    select(job["clip"])
    scene.frame_set(0)
    start = [(m, i, p) for m in meshes() for i, p in enumerate(place(m, range(len(m.data.vertices))))]
    probes = [min(start, key=lambda r, v=Vector(v): (r[2] - v).length_squared) for v in job["vertices"]]

    frames = []
    for time in job["times"]:
        frame, part = divmod(time * scene.render.fps, 1)
        scene.frame_set(int(frame), subframe=part)
        frames.append([list(place(mesh, [i])[0]) for mesh, i, _ in probes])
    return {"frames": frames}


jobs_path, results_path = sys.argv[sys.argv.index("--") + 1 :]
with open(jobs_path) as jobs, open(results_path, "w") as results:
    json.dump([play(job) for job in json.load(jobs)], results)
