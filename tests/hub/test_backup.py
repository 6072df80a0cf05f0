"""The backup and the restore of docs/deployment.md, run as they are written."""

import re
import subprocess
from contextlib import closing

from tests.hosting.nginx import PAGE
from tests.hub.support import Made, School

BACKUP, RESTORE = re.findall(r"```sh\n(.*?)```", PAGE.partition("Backing up a hub")[2], re.DOTALL)


def run(commands, folder, tmp_path):
    """Return whether the commands succeeded."""
    script = re.sub(r"sudo systemctl.*|sudo ", "", commands)
    script = script.replace("/var/lib/room587", str(folder)).replace("/var/backups", str(tmp_path))
    return subprocess.run(script, shell=True, check=False, umask=0o022).returncode == 0


def test_a_backup_is_private_and_a_failure_loses_nothing(tmp_path):
    (data := tmp_path / "data").mkdir()
    (data / "photo").write_bytes(bytes(100_000))
    assert not run(RESTORE, data, tmp_path)
    assert run(BACKUP, data, tmp_path)
    [backup] = tmp_path.rglob("*.tgz")
    assert backup.parent.stat().st_mode & 0o077 == 0

    whole = backup.read_bytes()
    assert not run(BACKUP, tmp_path / "missing", tmp_path)
    assert backup.read_bytes() == whole

    half = whole[: len(whole) // 2]
    for partly_copied in (b"", half, half.ljust(len(whole), b"\0"), bytes(len(whole))):
        backup.write_bytes(partly_copied)
        assert not run(RESTORE, data, tmp_path)
        assert (data / "photo").stat().st_size == 100_000


def test_a_restored_hub_has_its_accounts_drafts_undo_links_and_classes(settings, vault, tmp_path):
    with closing(School(settings)) as school:
        world = school.author("Careful").new_world(vault)
        world.publish()
        world.send("set", ("title",), "A draft")
        link, live = world.link, world.start_class()
    assert run(BACKUP, settings.data_dir, tmp_path)
    world.author.post(f"{world.page}/delete")
    world.author.post(f"{world.page}/erase")
    assert world.row is None
    school.close()
    assert run(RESTORE, settings.data_dir, tmp_path)

    with closing(School(settings)) as school:
        (author := school.visitor()).sign_in("Careful")
        assert "The hall" in author.read(f"{link}/room")
        assert "A draft" in author.read(f"/class/{live.id}/")
        assert "Undone" in Made(author, world.id).send("undo").json["notice"]
