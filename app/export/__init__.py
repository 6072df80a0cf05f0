"""Write a world as static files, which play with no server."""

from app.export.build import Exported, export_world
from app.export.error import ExportError

__all__ = ["ExportError", "Exported", "export_world"]
