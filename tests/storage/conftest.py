import pytest

from game.storage.files.folder import Folder


@pytest.fixture
def start(tmp_path):
    """Opens the data folder, as a start of the program does, once earlier writes are done."""
    opened = []

    def finish():
        for folder in opened:
            folder.writer.flush()

    def start():
        finish()
        opened.append(Folder(tmp_path))
        return opened[-1]

    yield start
    finish()
