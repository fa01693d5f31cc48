from content.models.base import Content, LoadedPack, Status

__all__ = ["Content", "LoadedPack", "Status"]
