"""Named values. Each member is the string of its name, and a string does wherever one is taken."""

from __future__ import annotations

import re
from enum import Enum
from typing import TYPE_CHECKING

from . import _native
from ._errors import InvalidArgument

if TYPE_CHECKING:
    from typing_extensions import Self


class _Named(str, Enum):
    def __str__(self) -> str:
        return str(self.value)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.name}"

    @classmethod
    def _missing_(cls, value: object) -> Self:
        folded = re.sub("[- ]", "_", value.lower()) if isinstance(value, str) else None
        for member in cls:
            if member == folded:
                return member
        kind = re.sub("(?<=.)(?=[A-Z])", " ", cls.__name__).lower()
        raise InvalidArgument(f"unknown {kind} {value!r:.40}; expected one of: {', '.join(cls)}")


class _Ranked(_Named):
    """Compares from easiest to hardest, not by the alphabet."""

    def _above(self, other: str) -> int:
        if not isinstance(other, str):
            raise TypeError(f"{self!r} cannot be compared with {type(other).__name__}")
        members = list(type(self))
        return members.index(self) - members.index(type(self)(other))

    def __lt__(self, other: str) -> bool:
        return self._above(other) < 0

    def __le__(self, other: str) -> bool:
        return self._above(other) <= 0

    def __gt__(self, other: str) -> bool:
        return self._above(other) > 0

    def __ge__(self, other: str) -> bool:
        return self._above(other) >= 0


class Level(_Ranked):
    """How hard a puzzle is: the lowest rung of the ladder whose techniques finish it."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    BEYOND = "beyond"


class Technique(_Ranked):
    """A way to make a deduction, simplest first."""

    HIDDEN_SINGLE = "hidden_single"
    NAKED_SINGLE = "naked_single"
    CAGE_REMAINDER = "cage_remainder"
    CONSECUTIVE_MARK = "consecutive_mark"
    MAGIC_LINE = "magic_line"
    CLUE_REMAINDER = "clue_remainder"
    CAGE_COMBINATION = "cage_combination"
    CONSECUTIVE_PAIR = "consecutive_pair"
    MAGIC_SQUARE = "magic_square"
    CAGE_LOCK = "cage_lock"
    HOUSE_SUM = "house_sum"
    CLUE_BOUNDS = "clue_bounds"
    CLUE_COMBINATION = "clue_combination"
    CLUE_LOCK = "clue_lock"
    POINTING = "pointing"
    CLAIMING = "claiming"
    CLUE_POINTING = "clue_pointing"
    NAKED_PAIR = "naked_pair"
    HIDDEN_PAIR = "hidden_pair"
    IMPLIED_HOUSE = "implied_house"
    HIDDEN_CAGE = "hidden_cage"
    NAKED_TRIPLE = "naked_triple"
    HIDDEN_TRIPLE = "hidden_triple"
    X_WING = "x_wing"
    XY_WING = "xy_wing"
    WHOLE_CLUE = "whole_clue"
    WIDE_HIDDEN_CAGE = "wide_hidden_cage"
    SWORDFISH = "swordfish"
    XYZ_WING = "xyz_wing"
    SIMPLE_COLOURING = "simple_colouring"
    CLUE_AND_HOUSE = "clue_and_house"
    NAKED_QUAD = "naked_quad"
    LONG_CLUE = "long_clue"
    HIDDEN_QUAD = "hidden_quad"
    JELLYFISH = "jellyfish"
    SKYSCRAPER = "skyscraper"
    TWO_STRING_KITE = "two_string_kite"
    EMPTY_RECTANGLE = "empty_rectangle"
    FINNED_X_WING = "finned_x_wing"
    SASHIMI_X_WING = "sashimi_x_wing"
    FINNED_SWORDFISH = "finned_swordfish"
    SASHIMI_SWORDFISH = "sashimi_swordfish"
    FINNED_JELLYFISH = "finned_jellyfish"
    SASHIMI_JELLYFISH = "sashimi_jellyfish"
    W_WING = "w_wing"
    REMOTE_PAIR = "remote_pair"
    MULTI_COLOURING = "multi_colouring"
    UNIQUE_RECTANGLE_1 = "unique_rectangle_1"
    UNIQUE_RECTANGLE_2 = "unique_rectangle_2"
    UNIQUE_RECTANGLE_3 = "unique_rectangle_3"
    UNIQUE_RECTANGLE_4 = "unique_rectangle_4"
    UNIQUE_RECTANGLE_5 = "unique_rectangle_5"
    UNIQUE_RECTANGLE_6 = "unique_rectangle_6"
    HIDDEN_RECTANGLE = "hidden_rectangle"
    BUG_PLUS_ONE = "bug_plus_one"
    BUG_2 = "bug_2"
    BUG_3 = "bug_3"
    BUG_4 = "bug_4"
    UNIQUE_LOOP = "unique_loop"
    AVOIDABLE_RECTANGLE_1 = "avoidable_rectangle_1"
    AVOIDABLE_RECTANGLE_2 = "avoidable_rectangle_2"
    X_CHAIN = "x_chain"
    XY_CHAIN = "xy_chain"
    ALTERNATING_CHAIN = "alternating_chain"
    CONTINUOUS_LOOP = "continuous_loop"
    DISCONTINUOUS_LOOP = "discontinuous_loop"
    SUE_DE_COQ = "sue_de_coq"
    ALIGNED_PAIR = "aligned_pair"
    ALS_XZ = "als_xz"
    GROUPED_CHAIN = "grouped_chain"
    FRANKEN_FISH = "franken_fish"
    ALS_XY_WING = "als_xy_wing"
    DEATH_BLOSSOM = "death_blossom"
    ALS_CHAIN = "als_chain"
    ALIGNED_TRIPLE = "aligned_triple"
    SET_CHAIN = "set_chain"
    GROUPED_CONTINUOUS_LOOP = "grouped_continuous_loop"
    GROUPED_DISCONTINUOUS_LOOP = "grouped_discontinuous_loop"
    CELL_FORCING_CHAIN = "cell_forcing_chain"
    HOUSE_FORCING_CHAIN = "house_forcing_chain"
    MUTANT_FISH = "mutant_fish"
    TEMPLATE = "template"
    CLUE_CLUSTER = "clue_cluster"
    WHAT_IF = "what_if"
    SEARCH = "search"

    @property
    def heading(self) -> str:
        """Its name as a heading, such as "X-wing". Rust says `title`, which `str` has taken."""
        return _native.TECHNIQUES[self][0]

    @property
    def level(self) -> Level:
        """The lowest level that may use it."""
        return Level(_native.TECHNIQUES[self][1])


class Status(_Named):
    """How many solutions a puzzle has; or it is unreadable, or its budget was spent."""

    UNIQUE = "unique"
    NONE = "none"
    MULTIPLE = "multiple"
    INVALID = "invalid"
    UNKNOWN = "unknown"


class Method(_Named):
    """How to search. Every method gives the same answers."""

    AUTO = "auto"
    DANCING_LINKS = "dancing_links"
    SEARCH = "search"


class Kernel(_Named):
    """The processor instructions for classic 9×9. Every kernel gives the same answers."""

    PORTABLE = "portable"
    NEON = "neon"
    AVX2 = "avx2"
    AVX512 = "avx512"
    SIMD128 = "simd128"

    @classmethod
    def available(cls) -> tuple[Self, ...]:
        """The kernels that this processor has. The last is the fastest, and the default."""
        return tuple(map(cls, _native.KERNELS))


class Symmetry(_Named):
    """A symmetry of the pattern that the givens make."""

    NONE = "none"
    ROTATE180 = "rotate180"
    ROTATE90 = "rotate90"
    HORIZONTAL = "horizontal"
    VERTICAL = "vertical"
    DIAGONAL = "diagonal"
    ANTI_DIAGONAL = "anti_diagonal"
    BOTH_AXES = "both_axes"
    BOTH_DIAGONALS = "both_diagonals"
    FULL = "full"


class RuleKind(_Named):
    """A kind of rule beyond rows, columns and boxes."""

    JIGSAW = "jigsaw"
    DIAGONAL = "diagonal"
    WINDOWS = "windows"
    COLOUR_GROUPS = "colour_groups"
    EXTRA_HOUSES = "extra_houses"
    KILLER = "killer"
    PRODUCT = "product"
    CONSECUTIVE = "consecutive"
    ODD_EVEN = "odd_even"
    PENCIL_MARKS = "pencil_marks"
    SEGMENTS = "segments"
    MAGIC_SQUARE = "magic_square"
    SAMURAI = "samurai"
    BUTTERFLY = "butterfly"
    TWINS = "twins"
    FLOWER = "flower"
    GRIDS = "grids"
    DISTINCT = "distinct"
    SINGLE_DIAGONAL = "single_diagonal"
    ANTI_KNIGHT = "anti_knight"
    ANTI_KING = "anti_king"
    NON_CONSECUTIVE = "non_consecutive"
    CANDIDATES = "candidates"
    DIFFERENCE = "difference"
    RATIO = "ratio"
    XV = "xv"
    GREATER = "greater"
    MAXIMUM = "maximum"
    MINIMUM = "minimum"
    NEGATIVE = "negative"
    SUM = "sum"
    EQUAL_SUM = "equal_sum"
    QUADRUPLE = "quadruple"
    DIGIT_COUNT = "digit_count"
    CLONE = "clone"
    COUNTING_CIRCLES = "counting_circles"
    THERMO = "thermo"
    SLOW_THERMO = "slow_thermo"
    ARROW = "arrow"
    DOUBLE_ARROW = "double_arrow"
    BETWEEN = "between"
    LOCKOUT = "lockout"
    WHISPER = "whisper"
    RENBAN = "renban"
    NABNER = "nabner"
    PALINDROME = "palindrome"
    REGION_SUM = "region_sum"
    ENTROPIC = "entropic"
    MODULAR = "modular"
    PARITY_LINE = "parity_line"
    ZIPPER = "zipper"
    SUM_LINE = "sum_line"
    LITTLE_KILLER = "little_killer"
    SANDWICH = "sandwich"
    X_SUM = "x_sum"
    SKYSCRAPER = "skyscraper"
    NUMBERED_ROOM = "numbered_room"
    COLUMN_INDEX = "column_index"
    ROW_INDEX = "row_index"
    PAIR_TABLE = "pair_table"
    REGEX = "regex"
    ANY_OF = "any_of"
    ALL_OF = "all_of"


class HouseKind(_Named):
    """Why a set of cells holds every digit once."""

    ROW = "row"
    COLUMN = "column"
    BOX = "box"
    REGION = "region"
    DIAGONAL = "diagonal"
    WINDOW = "window"
    COLOUR_GROUP = "colour_group"
    EXTRA = "extra"
    IMPLIED = "implied"


class GameStatus(_Named):
    """Whether a game is on, or how it ended."""

    PLAYING = "playing"
    SOLVED = "solved"
    GIVEN_UP = "given_up"
    LOST = "lost"


class Mode(_Named):
    """What a digit key writes."""

    PEN = "pen"
    PENCIL = "pencil"
    CORNER = "corner"
    COLOUR = "colour"
    NOTE_COLOUR = "note_colour"


class KeyLayout(_Named):
    """Which keys do something."""

    BASIC = "basic"
    EXTENDED = "extended"


class MistakeTiming(_Named):
    """When a wrong digit is marked."""

    ON_REQUEST = "on_request"
    AT_ONCE = "at_once"


class ClockStart(_Named):
    """When a game's clock starts."""

    FIRST_MOVE = "first_move"
    FIRST_VIEW = "first_view"


class HintStyle(_Named):
    """How far a hint goes: to the next digit, or one step from the player's notes."""

    PLACEMENT = "placement"
    STEP = "step"


class TurnKind(_Named):
    """What a player did in one turn of a log."""

    START = "start"
    PEN = "pen"
    PENCIL = "pencil"
    CORNER = "corner"
    COLOUR = "colour"
    NOTE_COLOUR = "note_colour"
    ERASE = "erase"
    UNDO = "undo"
    REDO = "redo"
    HINT = "hint"
    DISMISS_HINT = "dismiss_hint"
    APPLY_HINT = "apply_hint"
    FINISH_SINGLES = "finish_singles"
    CHECK = "check"
    FILL_NOTES = "fill_notes"
    UNDO_MISTAKES = "undo_mistakes"
    RETURN_TO_CHECKPOINT = "return_to_checkpoint"
    CLEAR = "clear"
    SETTINGS = "settings"
    PAUSE = "pause"
    RESUME = "resume"
    SHOW_ANSWER = "show_answer"


class Theme(_Named):
    """Whether a picture is for a light screen or a dark one."""

    LIGHT = "light"
    DARK = "dark"


class LineWeight(_Named):
    """How thick the lines of a grid are."""

    LIGHT = "light"
    NORMAL = "normal"
    HEAVY = "heavy"


class ImageFormat(_Named):
    """The format of an image's file."""

    SVG = "svg"
    PNG = "png"


class NoteStyle(_Named):
    """How a picture shows notes and candidates."""

    DIGITS = "digits"
    DOTS = "dots"


class Shade(_Named):
    """How a cell relates to the picked one, from the lightest shade to the darkest."""

    NONE = "none"
    PEER = "peer"
    SAME_DIGIT = "same_digit"
    PICKED = "picked"


class HintStage(_Named):
    """How much of a hint is on show."""

    WHERE = "where"
    TECHNIQUE = "technique"
    STEP = "step"


class Phase(_Named):
    """What a table is doing."""

    LOBBY = "lobby"
    RACING = "racing"
    FINISHED = "finished"


class Role(_Named):
    """What a viewer is to a table."""

    HOST = "host"
    PLAYER = "player"
    WATCHER = "watcher"
    ABSENT = "absent"


class CommandKind(_Named):
    """The `type` of a command."""

    JOIN = "join"
    SIT = "sit"
    LEAVE = "leave"
    READY = "ready"
    UNREADY = "unready"
    UNSEAT = "unseat"
    SET_LEVEL = "set_level"
    START = "start"
    PEN = "pen"
    PENCIL = "pencil"
    ERASE = "erase"
    UNDO = "undo"
    REDO = "redo"
    RESIGN = "resign"
    OFFER_DRAW = "offer_draw"
    ACCEPT_DRAW = "accept_draw"
    DECLINE_DRAW = "decline_draw"
    PLAY_AGAIN = "play_again"
    CHANGE_SETTINGS = "change_settings"
    DISCONNECT = "disconnect"
    RECONNECT = "reconnect"
    CENTRE = "centre"
    CORNER = "corner"
    COLOUR = "colour"
    NOTE_COLOUR = "note_colour"


class EventKind(_Named):
    """The `type` of an event."""

    JOINED = "joined"
    SAT = "sat"
    UNSEATED = "unseated"
    LEFT = "left"
    HOST_CHANGED = "host_changed"
    READY_CHANGED = "ready_changed"
    LEVEL_CHANGED = "level_changed"
    DISCONNECTED = "disconnected"
    RECONNECTED = "reconnected"
    STARTED = "started"
    MOVED = "moved"
    PROGRESS = "progress"
    WENT_OUT = "went_out"
    DRAW_OFFERED = "draw_offered"
    DRAW_AGREED = "draw_agreed"
    DRAW_DECLINED = "draw_declined"
    DRAW_LAPSED = "draw_lapsed"
    FINISHED = "finished"
    RETURNED_TO_LOBBY = "returned_to_lobby"


class ReplyStatus(_Named):
    """What became of a command."""

    APPLIED = "applied"
    UNCHANGED = "unchanged"
    DUPLICATE = "duplicate"
    REFUSED = "refused"


class RefusalKind(_Named):
    """Why a table refused a command."""

    MALFORMED = "malformed"
    TOO_LONG = "too_long"
    BAD_NAME = "bad_name"
    STALE_RACE = "stale_race"
    STALE_OFFER = "stale_offer"
    NOT_AT_TABLE = "not_at_table"
    AWAY = "away"
    WRONG_PHASE = "wrong_phase"
    NOT_HOST = "not_host"
    NOT_SEATED = "not_seated"
    NO_FREE_SEAT = "no_free_seat"
    TOO_MANY_WATCHERS = "too_many_watchers"
    NO_SUCH_FRIEND = "no_such_friend"
    TOO_FEW_PLAYERS = "too_few_players"
    NOT_READY = "not_ready"
    OUT = "out"
    BAD_MOVE = "bad_move"
    NO_OFFER = "no_offer"
    DEAL_FAILED = "deal_failed"


class Ending(_Named):
    """Why a race ended."""

    SOLVED = "solved"
    LAST_ONE_LEFT = "last_one_left"
    DRAWN = "drawn"
    ABANDONED = "abandoned"


class Exit(_Named):
    """How a racer went out of a race."""

    RESIGNED = "resigned"
    LEFT = "left"
    FORFEITED = "forfeited"


class Placing(_Named):
    """What a race adds to a racer's score."""

    WON = "won"
    DREW = "drew"
    LOST = "lost"
    UNSCORED = "unscored"


class Format(_Named):
    """A kind of puzzle file. Every one can be read and written."""

    LINES = "lines"
    GRID = "grid"
    PENCIL_MARKS = "pencil_marks"
    SUKAKU = "sukaku"
    SDK = "sdk"
    SDM = "sdm"
    SDX = "sdx"
    SS = "ss"
    OPENSUDOKU = "opensudoku"
    CSV = "csv"
    JSON = "json"
    JSONL = "jsonl"
    SOLO = "solo"
    FPUZZLES = "fpuzzles"
    SUDOKUPAD = "sudokupad"


class ReadErrorKind(_Named):
    """Why a record of a file could not be read."""

    DAMAGED = "damaged"
    AMBIGUOUS = "ambiguous"
    UNSUPPORTED = "unsupported"
    TOO_LARGE = "too_large"
    IO = "io"
    SHORT_LINK = "short_link"
    NOT_UNDERSTOOD = "not_understood"
