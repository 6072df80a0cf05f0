"""The entry point for `gunicorn wsgi:app`."""

from app import create_app
from app.room.pictures import prepare_first_view

app = create_app()
prepare_first_view(app)
