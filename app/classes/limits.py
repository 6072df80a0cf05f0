"""The limit of every input and rate in a class. docs/classes-code.md lists them."""

KEEP_DAYS, MAX_KEEP_DAYS = 30, 365
MAX_CLASSES = 2000  # of one owner
MAX_PUPILS = 200  # in one class
MAX_TEAMS = 200
MAX_NEWCOMERS = 50  # who are waiting to be let in
USUAL_TEAM_SIZE, MAX_TEAM_SIZE = 4, 8

MAX_TURNS_PER_MINUTE = 300  # for one pupil
QUIET_TRIES_PER_MINUTE = 300  # for one pupil, in each worker
MAX_EVENTS = 10_000  # for one team. Past this, wrong answers and hints are counted but not listed
MAX_TEXT_LENGTH = 1000  # of an answer in words
MAX_MESSAGES = 5  # that a team keeps
LATEST_WRONG = 5  # answers that a team's summary keeps
REPEAT_SECONDS = 30  # within which a team's same wrong answer counts once

# For one address, in each worker. Forty pupils who each mistype five times stay inside it.
WRONG_CODES_PER_MINUTE = 300
MAX_COUNTED_GUESSERS = 100_000
