"""The hotel room: one scripted Blender scene, and the pictures taken of it."""
