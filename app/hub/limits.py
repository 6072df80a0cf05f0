"""Every limit of the hub. docs/hub.md states them for its users."""

from app.disk import MEGABYTE

DAY_SECONDS = 24 * 3600

MAX_NAME_CHARACTERS = 60
MIN_PASSWORD_CHARACTERS, MAX_PASSWORD_CHARACTERS = 10, 200

# Wrong passwords that may be tried in one period: at one name, and from one address at any names.
GUESS_PERIOD_SECONDS = 15 * 60
GUESSES_AT_A_NAME = 10
GUESSES_FROM_AN_ADDRESS = 100

INVITATION_DAYS, RESET_DAYS = 14, 2
MAX_INVITED_BY_A_LINK = 200

USUAL_QUOTA_BYTES = 1000 * MEGABYTE
MAX_QUOTA_BYTES = 10**6 * MEGABYTE
# An author who is over their quota can add no file, and this much over can only take things away.
QUOTA_GRACE_BYTES = 100 * MEGABYTE
MAX_WORLDS = 200  # that one account owns, counting the deleted
MAX_BLANK_WORLDS = 10  # that were begun and hold nothing yet. Past this, the oldest is used again
MAX_COAUTHORS = 20
RESTORE_DAYS = 30

PAGE_SIZE = 24
