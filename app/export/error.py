"""Why an export was not made."""


class ExportError(Exception):
    """Its text tells the author what is wrong, and what to do."""
