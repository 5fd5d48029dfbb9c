"""The policy: small networks in whole numbers, which score each option of a decision against the others.

The rows of the state's features add up to a first layer, which feeds a second. Each option adds its own rows
to the second, and from that gets its score. The files named *_policy.py say what the features are.
"""

from typing import Annotated

from schmear.players.kernel import features as f
from schmear.players.kernel.constants import FIRST, OPTION_ROWS, OPTIONS, SECOND, STATE_ROWS
from schmear.players.kernel.dialect import Short, Weights, native, struct
from schmear.players.kernel.options import Options
from schmear.players.kernel.primitives import pointer_to, run_option, run_state
from schmear.players.kernel.ruleset import Ruleset

PART_STARTS: Annotated[list[int], 3 * f.HEADS + 1] = f.STARTS


@struct
class Network:
    rules: Ruleset
    options: Options
    owned: object  # keeps the weights alive
    weights: Weights
    bias: Annotated[list[Short], f.HEADS * FIRST]  # the sum of the rules' rows
    head: int
    state_count: int
    state_rows: Annotated[list[int], STATE_ROWS]
    row_count: int
    option_rows: Annotated[list[int], OPTION_ROWS]
    starts: Annotated[list[int], OPTIONS]  # of each option's rows
    first: Annotated[list[Short], FIRST]
    second: Annotated[list[Short], SECOND]
    fault: int  # a feature that was given a value outside its range
    work: int  # done so far, in units of about 10 ns

    def __init__(self, rules: Ruleset, weights: object, options: Options) -> None:
        assert len(weights) == f.WEIGHTS  # type: ignore[arg-type]
        self.rules, self.options, self.owned = rules, options, weights
        self.weights = pointer_to(weights)  # type: ignore[arg-type]
        for head in range(f.HEADS):
            for number in range(rules.row_count):
                start = PART_STARTS[3 * head] + rules.rows[number] * FIRST
                for unit in range(FIRST):
                    self.bias[head * FIRST + unit] += self.weights[start + unit]

    def check(self) -> None:
        if self.fault:
            raise IndexError(f"The feature {f.name_of(self.fault)} was given a value outside its range.")

    @native
    def row(self, feature: int, a: int, b: int, c: int, d: int) -> int:
        """See layout.py for how a feature is packed."""
        a_size, b_size, c_size, d_size = (
            feature >> 13 & 63,
            feature >> 8 & 31,
            feature >> 4 & 15,
            feature & 15,
        )
        if a | b | c | d < 0 or a >= a_size or b >= b_size or c >= c_size or d >= d_size:
            self.fault = feature
            return feature >> 19
        return (feature >> 19) + ((a * b_size + b) * c_size + c) * d_size + d

    @native
    def begin(self, head: int) -> None:
        self.head = head
        self.state_count = self.row_count = self.options.count = 0

    @native
    def add_state(self, feature: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
        """A feature of the state."""
        self.state_rows[self.state_count] = PART_STARTS[3 * self.head] + self.row(feature, a, b, c, d) * FIRST
        self.state_count += 1

    @native
    def run_layers(self) -> None:
        """After the state's features, and before the options."""
        between = PART_STARTS[3 * self.head + 1]
        bias_at = self.head * FIRST
        run_state(
            self.weights,
            self.bias,
            bias_at,
            self.state_rows,
            self.state_count,
            between,
            self.first,
            self.second,
        )
        self.work += 14 + self.state_count

    @native
    def open_option(self, sort: int, marked: int) -> None:
        self.starts[self.options.count] = self.row_count
        self.add_to_option(f.OUTPUT, sort, marked)

    @native
    def add_to_option(self, feature: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> None:
        """A feature of the option that is open."""
        start = PART_STARTS[3 * self.head + 2]
        self.option_rows[self.row_count] = start + self.row(feature, a, b, c, d) * SECOND
        self.row_count += 1

    @native
    def score_option(self, move: int) -> None:
        start = self.starts[self.options.count]
        self.options.add(move, run_option(self.weights, self.second, self.option_rows, start, self.row_count))
        self.work += 4
