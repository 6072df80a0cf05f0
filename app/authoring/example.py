"""The example world, which a new author starts from."""

import shutil
from pathlib import Path

EXAMPLE = Path(__file__).parent.parent / "example"


def copy_example(folder: Path) -> None:
    """Copy the example into a folder, which is made if it is missing.

    Raises FileExistsError, and copies nothing, if that would replace a file.
    """
    files = sorted(EXAMPLE.iterdir())
    if taken := [file.name for file in files if (folder / file.name).exists()]:
        raise FileExistsError(f"{folder} already holds {taken[-1]}. Choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for file in files:
        # Permissions are not copied, since an installed package may be read-only.
        shutil.copyfile(file, folder / file.name)
