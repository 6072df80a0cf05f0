"""The words that players meet, in a world's language. Imports no Flask."""

from app.language.catalogues import LanguageError, load_translations
from app.language.translations import ENGLISH, Translations, translatable

__all__ = ["ENGLISH", "LanguageError", "Translations", "load_translations", "translatable"]
