"""How large a file of questions may be."""

from app.disk import MEGABYTE

MAX_FILE_BYTES = 20 * MEGABYTE  # a workbook or Moodle XML, which may hold pictures
MAX_TEXT_BYTES = 2 * MEGABYTE  # any other file
MAX_LINES = 30_000  # of such a file
MAX_LINE_LENGTH = 20_000
MAX_UNPACKED_BYTES = 5 * MEGABYTE  # a workbook's cells and styles, once unzipped
MAX_XML_TAGS = 400_000
MAX_QUESTIONS_READ = 1000  # counting those that are left out
MAX_TEXT_LENGTH = 5000  # of a question, a hint or an explanation
MAX_SHEETS = 50
MAX_ROWS = 5000
MAX_COLUMNS = 60
MAX_ANSWER_TO_SPLIT = 200  # characters, in an answer that offers alternatives
MAX_TITLE_LENGTH = 80
