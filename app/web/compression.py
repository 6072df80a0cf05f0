"""Pages, JSON, scripts and styles are compressed for the browsers that accept it."""

from flask import Flask, Response
from flask_compress import Compress


def install(app: Flask) -> None:
    app.config.update(
        # A browser reads a page in Brotli as it arrives, and asks for the picture meanwhile. In
        # zstd it would wait for the whole page. Each page is made anew, so the level is low.
        COMPRESS_ALGORITHM=["br", "gzip"],
        COMPRESS_BR_LEVEL=1,
        # Files are streamed. A browser fetches each only once, so they are packed more tightly.
        COMPRESS_ALGORITHM_STREAMING=["zstd", "gzip"],
        COMPRESS_ZSTD_LEVEL=9,
        COMPRESS_STREAMING_ENDPOINT_CONDITIONAL=[
            "static",
            "unversioned_static",
            "files.named_file",
        ],
        COMPRESS_REGISTER=False,
    )
    compressor = Compress(app)

    @app.after_request
    def compress(response: Response) -> Response:
        # The library would also compress a range of a file, and leave its stated offsets wrong.
        return response if response.status_code == 206 else compressor.after_request(response)
