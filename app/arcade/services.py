"""What the arcade's routes work with: one of each for an app."""

from dataclasses import dataclass

from flask import Flask, current_app

from app.arcade.database import Database
from app.arcade.rate_limit import RateLimit
from app.arcade.referee import Referee
from app.arcade.store import Store


@dataclass(frozen=True)
class Services:
    store: Store
    referee: Referee
    rate_limit: RateLimit


def install(app: Flask, database: Database) -> None:
    app.extensions["arcade"] = Services(Store(database), Referee(), RateLimit(database))


def current() -> Services:
    services: Services = current_app.extensions["arcade"]
    return services
