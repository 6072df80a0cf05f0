"""Errors as JSON under /api, and everywhere else as a page of the site."""

from flask import Flask, Response, json, make_response, render_template, request
from werkzeug.exceptions import BadHost, HTTPException

from app.language import translatable
from app.web.language import gettext

# For errors that come with no message of this app's own.
MESSAGES = {
    404: translatable("There is nothing at this address."),
    405: translatable("This address does not take that kind of request."),
    500: translatable("Something went wrong on the server. Try again in a moment."),
}
OTHER_MESSAGE = translatable("The server could not answer this request.")
HEADINGS = {
    404: translatable("No such room"),
    500: translatable("Out of order"),
    503: translatable("Back shortly"),
}
OTHER_HEADING = translatable("That did not work")


class RefusalError(HTTPException):
    """A request that is at fault, and the field of it that is."""

    def __init__(self, field: str | None, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.field = field
        self.code = status


def wants_json() -> bool:
    return request.accept_mimetypes.best == "application/json"


def install(app: Flask) -> None:
    app.register_error_handler(HTTPException, _answer)


def _answer(error: HTTPException) -> Response:
    response = make_response(error.get_response())
    status = response.status_code
    is_stock = error.description == type(error).description

    if request.path.startswith("/api/"):
        message = MESSAGES.get(status, error.description) if is_stock else error.description
        field = error.field if isinstance(error, RefusalError) else None
        response.set_data(json.dumps({"error": message, "field": field}))
        response.content_type = "application/json"
    # With no valid host there are no links, and so no page of the site.
    elif not isinstance(request.routing_exception, BadHost):
        message = gettext(
            MESSAGES.get(status, OTHER_MESSAGE) if is_stock else str(error.description)
        )
        heading = gettext(HEADINGS.get(status, OTHER_HEADING))
        page = render_template("error.html", status=status, heading=heading, message=message)
        response.set_data(page)
    response.cache_control.no_store = True
    return response
