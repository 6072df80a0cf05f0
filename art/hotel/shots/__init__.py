"""Every picture that is path-traced, by name."""

from art.hotel.shots import beyond, icons, room

SHOTS = {shot.name: shot for shot in room.SHOTS + beyond.SHOTS + icons.SHOTS}
