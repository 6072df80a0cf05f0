"""Pages, JSON, scripts and styles are compressed for the browsers that accept it."""

from flask import Flask, Response
from flask_compress import Compress


def install(app: Flask) -> None:
    # Files are streamed, and by default not as gzip, which is what browsers take over plain HTTP.
    algorithms = ["zstd", "br", "gzip"]
    app.config.update(
        COMPRESS_ALGORITHM=algorithms,
        COMPRESS_ALGORITHM_STREAMING=algorithms,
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
