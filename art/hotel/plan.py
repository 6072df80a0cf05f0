"""The floor plan, in metres. x runs east, y north and z up, from the south-west corner."""

WIDTH = 4.0
DEPTH = 4.8
HEIGHT = 2.95
WALL_THICKNESS = 0.16

DOOR_X = 1.35
DOOR_WIDTH = 0.92
DOOR_HEIGHT = 2.1

WINDOW_Y = 2.9
WINDOW_WIDTH = 2.0
WINDOW_SILL = 0.72
WINDOW_HEAD = 2.55

BED_X = 3.24
NIGHTSTAND_X = 2.12

SEA_LEVEL = -8.0
