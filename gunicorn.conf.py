"""Gunicorn reads this file from the working directory."""

from app.gunicorn_settings import *  # noqa: F403
