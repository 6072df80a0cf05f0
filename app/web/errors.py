"""Errors as JSON under /api, and everywhere else as a page of the site."""

from flask import Flask, Response, json, make_response, render_template, request
from werkzeug.exceptions import BadHost, HTTPException

from app.language import translatable

# For errors that come with no message of this app's own.
MESSAGES = {
    404: translatable("There is nothing at this address."),
    405: "This address does not take that kind of request.",
    500: "Something went wrong on the server. Try again in a moment.",
}
HEADINGS = {404: "No such room", 500: "Out of order", 503: "Back shortly"}


class RefusalError(HTTPException):
    """A request that is at fault, and the field of it that is."""

    def __init__(self, field: str | None, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.field = field
        self.code = status


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _answer)


def _answer(error: HTTPException) -> Response:
    response = make_response(error.get_response())
    status = response.status_code
    message = error.description
    if message == type(error).description:
        message = MESSAGES.get(status, message)

    if request.path.startswith("/api/"):
        field = error.field if isinstance(error, RefusalError) else None
        response.set_data(json.dumps({"error": message, "field": field}))
        response.content_type = "application/json"
    elif not isinstance(error, BadHost):  # With no host there are no links, and so no site's page.
        heading = HEADINGS.get(status, error.name)
        page = render_template("error.html", status=status, heading=heading, message=message)
        response.set_data(page)
    response.cache_control.no_store = True
    return response
