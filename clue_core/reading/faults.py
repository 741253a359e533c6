"""What can be wrong with a file, and with a key or a value taken alone."""

from clue_core.fault import Fault

# The file as a whole.
UNREADABLE = Fault("file-unreadable", "cannot be read: {reason}")
FILE_TOO_LARGE = Fault("file-too-large", "is larger than the limit of {size}")
NOT_UTF_8 = Fault("file-not-utf-8", "is not UTF-8 text. Save it again as UTF-8.")
UTF_16 = Fault("file-utf-16", "is UTF-16, not UTF-8 text. Save it again as UTF-8.")
RICH_TEXT = Fault(
    "file-rich-text",
    "is rich text, not plain text. Save it as plain text (in TextEdit: Format, Make Plain Text).",
)
NOT_TOML = Fault("file-not-toml", "is not valid TOML: {reason}.{fix}", also=["slip"])
FILE_TOO_DEEP = Fault("file-too-deep", "is nested deeper than the limit of {limit} levels")

# Keys. `path` is the key that the message names, which may lie inside the finding's own.
UNKNOWN_KEY = Fault(
    "key-unknown",
    "{path:dotted} is not a known key.{meant:hint}",
    advice=" Its table takes {known:and}.",
)
KEY_BELONGS_AT_TOP = Fault(
    "key-belongs-at-top",
    "{path:dotted} is not a known key here: it belongs at the top of the file.",
)
KEY_BELONGS_IN_TABLE = Fault(
    "key-belongs-in-table", "{path:dotted} is not a known key here: it belongs in [{table}]."
)
KEY_TWICE = Fault("key-twice", "{path:dotted} is given twice")
KEY_MISSING = Fault("key-missing", "{path:dotted} is missing: expected {expected}.")

# Tables that are known by one of their keys, as steps and triggers are.
UNKNOWN_VERB = Fault(
    "verb-unknown",
    "{path:dotted}: {verb:quoted} is not known here.{meant:hint}",
    advice=" It takes {known:or}.",
)
VERB_TAKES_NO_VALUE = Fault(
    "verb-takes-no-value",
    "{path:dotted}: {verb:quoted} is not known here. Write it as a word of its own: {verb:quoted}.",
)
VERB_NEEDS_VALUE = Fault(
    "verb-needs-value",
    "{path:is} {value}: expected {expected}. It needs a value: {{ {verb} = ... }}.",
)
VERB_MISSING = Fault("verb-missing", "{path:dotted} needs one of {known:or}.")
VERBS_TOGETHER = Fault(
    "verbs-together", "{path:dotted} has {verbs:and} in one table: give each a table of its own."
)

# Values. `value` is what was written, as a message shows it.
UNEXPECTED = Fault("value-unexpected", "{path:is} {value}: expected {expected}.{meant:hint}")
TOO_SMALL = Fault("number-too-small", "{path:is} {value}: expected at least {least}.")
TOO_LARGE = Fault("number-too-large", "{path:is} {value}: expected at most {most}.")
UNRECORDABLE = Fault(
    "value-unrecordable",
    "{path:is} {value}: expected text or an ordinary number, which a record can hold.",
)
CONTROL_CODES = Fault(
    "text-control-codes", "{path:is} {value}: expected text without control codes."
)
BACKSLASH_IN_PATH = Fault(
    "path-backslash",
    "{path:is} {value}: expected text without control codes. A \\ starts one: write a path with /.",
)
TOO_LONG = Fault(
    "text-too-long", "{path:is} {value}: expected no more than the limit of {limit} characters."
)
EMPTY_NAME = Fault("name-empty", "{path:is} {value}: expected a name.")
NO_COLOUR = Fault(
    "colour-unknown",
    '{path:is} {value}: expected a colour such as "#c77dba" or "navy".{meant:hint}',
)
TOO_MANY_ITEMS = Fault("too-many-items", "{path:dotted} has more than the limit of {limit} items")
VALUE_TOO_DEEP = Fault("value-too-deep", "{path:dotted} is nested deeper than any file can be")
